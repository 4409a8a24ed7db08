/* A play-test's counters, and the rule that has fired last. */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_GAME_STATE (fk_game_state_get_type ())
G_DECLARE_FINAL_TYPE (FkGameState, fk_game_state, FK, GAME_STATE, FkSessionBox)
