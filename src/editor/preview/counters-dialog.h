/* Asks what each counter is to start with, and then play-tests the level from its start. */
#pragma once

#include "editor/preview/screen.h"

void fk_counters_dialog_open (FkScreen *screen);
