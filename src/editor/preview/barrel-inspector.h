/* The barrel inspector: the buffers as they lie in memory, the copper list and the sprite channels. It does
 * nothing while it is hidden. */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_BARREL_INSPECTOR (fk_barrel_inspector_get_type ())
G_DECLARE_FINAL_TYPE (FkBarrelInspector, fk_barrel_inspector, FK, BARREL_INSPECTOR, FkSessionBox)
