/* The page for a level's display effects. It stands in a notebook, and comes forward when a stop is chosen.
 */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_EFFECTS_PAGE (fk_effects_page_get_type ())
G_DECLARE_FINAL_TYPE (FkEffectsPage, fk_effects_page, FK, EFFECTS_PAGE, FkSessionBox)
