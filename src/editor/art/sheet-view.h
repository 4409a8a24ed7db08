/* The cutter's sheet, with the frames found on it and the areas that the designer draws. */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_SHEET_VIEW (fk_sheet_view_get_type ())
G_DECLARE_FINAL_TYPE (FkSheetView, fk_sheet_view, FK, SHEET_VIEW, FkSessionBox)

/* Call again whenever the sprite or its sheet has changed. `sprite` may be 0. */
void fk_sheet_view_show (FkSheetView *self, FkId sprite);
/* While this button is down, a click picks the transparent colour. */
void fk_sheet_view_set_picker (FkSheetView *self, GtkToggleButton *picker);
