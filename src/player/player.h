/* The player: takes the machine over, runs a game on the pack that was joined to the program, and gives the
 * machine back. It supplies fk_run(); a game supplies main(). */
#pragma once

#include "engine/firkin.h"
