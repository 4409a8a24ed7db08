/* Find Uses: a bar that steps through the uses of some tiles, a type or a sprite. The designer may edit
 * between steps. It adds the commands, and asks for pages with the action "art.show-page". */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_FIND_BAR (fk_find_bar_get_type ())
G_DECLARE_FINAL_TYPE (FkFindBar, fk_find_bar, FK, FIND_BAR, FkSessionBox)

/* Shows the bar and goes to the first use, or says that there is none. `ids` is copied. */
void fk_find_bar_start (FkFindBar *self, FkKind kind, const FkId *ids, guint n_ids);
