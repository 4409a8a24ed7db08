/* The commands that start, pace and save play-tests. */
#pragma once

#include "editor/preview/screen.h"

void fk_play_commands_add (FkScreen *screen);
