/* The keyboard and the mouse as the controls of a programmer's game. */
#pragma once

#include "editor/preview/monitor.h"

/* While such a game runs, it gets the monitor's input first. */
void fk_game_controls_add (FkMonitor *monitor);
