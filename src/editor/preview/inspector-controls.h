/* The inspector's meters, and its switches, which show how the engine works by leaving parts of it out. */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_INSPECTOR_CONTROLS (fk_inspector_controls_get_type ())
G_DECLARE_FINAL_TYPE (FkInspectorControls, fk_inspector_controls, FK, INSPECTOR_CONTROLS, FkSessionBox)
