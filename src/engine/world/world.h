/* Everything in a level that moves, and the camera on it. It draws nothing itself: it lists plots. */
#pragma once

#include "engine/video/amiga/restorer.h"
#include "engine/world/activation.h"
#include "engine/world/camera.h"
#include "engine/world/objects.h"
#include "engine/world/particles.h"
#include "engine/world/touches.h"

/* Right and bottom are just outside. It is empty while they are equal to left and top. */
typedef struct {
  int left, top, right, bottom;
} FkCellArea;

enum { FK_NOTHING_FORCED = -2 };

struct FkWorld {
  const FkGame *game;
  const FkStage *stage;
  FkPlots *plots;
  FkRestorer *restorer; /* of this frame's buffer, or NULL */

  const FkControls *controls; /* this frame's; between frames, the last */
  FkControls last_controls;
  FkRandom random;
  FkCamera camera;
  FkSectors near;
  FkPosition hero_start;
  uint32_t ticks;
  bool is_first_tick; /* of its frame */
  bool is_played;     /* so it goes on while objects are not shown */
  bool overflowed;    /* something has found no slot; whoever reports that clears it */

  FkCellArea changed;   /* cells whose surfaces have changed, of which objects have not been told */
  FkCellArea uncovered; /* cells from which scenery has gone; whoever draws them again clears it */

  int32_t forced_object; /* a placement that the inspector has drawn with `forced_plotter` */
  uint16_t forced_plotter;

  FkTouches touches;
  FkParticles particles;
  FkObjects objects;
};

/* `game`, `stage` and `plots` are set. With `feet`, the hero starts there, whether it is placed or not. */
void fk_world_start (FkWorld *world, const FkPosition *feet);
void fk_world_request_play (FkWorld *world);
/* `placement` may be FK_NOTHING_FORCED. */
void fk_world_force_plotter (FkWorld *world, int32_t placement, FkPlotter plotter);

void fk_world_tick (FkWorld *world);
void fk_world_list (FkWorld *world);

void fk_cell_area_add (FkCellArea *area, int column, int row);

FK_INLINE bool
fk_cell_area_is_empty (const FkCellArea *area)
{
  return area->left == area->right;
}

/* The types' defaults follow the placements. */
FK_INLINE const FkPackObject *
fk_world_placement (const FkWorld *world, uint32_t index)
{
  return (const FkPackObject *) FK_LEVEL_TABLE (world->stage, objects) + index;
}

FK_INLINE FkBehaviour
fk_world_behaviour_of (const FkWorld *world, uint16_t type)
{
  return world->game->behaviour_of != NULL && type != FK_NONE ? world->game->behaviour_of (type) : NULL;
}

FK_INLINE bool
fk_world_has_areas (const FkWorld *world)
{
  return world->game->entered != NULL || world->game->left != NULL;
}

FK_INLINE void
fk_world_update_lists (FkWorld *world)
{
  if (world->touches.is_stale)
    fk_touches_make_lists (world);
}
