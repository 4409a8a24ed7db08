/* The current level's objects, with a search. What is selected in it is selected on the canvas. */
#pragma once

#include "editor/session-box.h"

#define FK_TYPE_OBJECT_LIST (fk_object_list_get_type ())
G_DECLARE_FINAL_TYPE (FkObjectList, fk_object_list, FK, OBJECT_LIST, FkSessionBox)
