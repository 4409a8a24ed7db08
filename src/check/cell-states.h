/* The states that rules can give a level's cells: switched, or with their tile changed. */
#pragma once

#include "check/surface-map.h"

/* The stack that a cell, counted row by row, has when it is switched. */
guint fk_switched_stack (const FkStacks *stacks, guint place);
/* The stack that one becomes when a rule changes its tile to this one, which may be 0. */
guint fk_changed_stack (const FkStacks *stacks, guint stack, FkId tile);

/* A surface that lets through whatever one of these does, as nearly as a word can say. */
FkSurface fk_surface_open_to_both (FkSurface first, FkSurface second);
/* One that is as open as `open`, but has the floor of `other` to stand on. */
FkSurface fk_surface_with_floor_of (FkSurface open, FkSurface other);

/* Each cell's number among the distinct surfaces, in the most open of its states. NULL if none can change. */
FkBe16 *fk_surface_map_opened (const FkSurfaceMap *surfaces);
/* Likewise with every cell switched. */
FkBe16 *fk_surface_map_switched (const FkSurfaceMap *surfaces);
