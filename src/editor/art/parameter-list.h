/* The parameters of the session's object type, a row each. Its motion's are left to the type editor. */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_PARAMETER_LIST (fk_parameter_list_get_type ())
G_DECLARE_FINAL_TYPE (FkParameterList, fk_parameter_list, FK, PARAMETER_LIST, FkSessionBox)
