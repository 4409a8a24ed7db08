/* The commands that choose, trust and run a programmer's game. */
#pragma once

#include "editor/preview/screen.h"

void fk_game_commands_add (FkScreen *screen);
