/* A game that changes cells and texts at random, and fades. It is built for the machines and into scene-tool.
 */
#pragma once

#include "texts.h"

extern const FkGame test_changes_game;
extern TestText test_changes_texts[];
/* May be NULL. */
extern void (*test_on_cell_copied) (int column, int row, int from_column, int from_row);
