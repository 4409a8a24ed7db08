#include "engine/world/swarm.h"

#include "engine/world/world.h"

enum { TOP_SPEED = 3 };

/* What a member keeps in its own longs, for each axis. Its place is in the view. */
enum { PLACE, SPEED, MOST, ACROSS = 0, DOWN = 3 };

FK_INLINE int
bounce_on_axis (int32_t *axis)
{
  if ((uint32_t) (axis[PLACE] + axis[SPEED]) > (uint32_t) axis[MOST])
    axis[SPEED] = -axis[SPEED];
  return axis[PLACE] += axis[SPEED];
}

/* Once a frame, so that it is never back where it was last seen. */
static void
bounce (FkWorld *world, FkObject *member)
{
  if (!world->is_first_tick)
    return;
  fk_probe_count (FK_WORK_PATH, 1);
  member->x = world->camera.x - world->camera.least_x + bounce_on_axis (member->own + ACROSS);
  member->y = world->camera.y + bounce_on_axis (member->own + DOWN);
}

static int
random_speed (FkWorld *world)
{
  int speed = fk_random (world, 2 * TOP_SPEED) - TOP_SPEED;
  return speed < 0 ? speed : speed + 1;
}

void
fk_swarm_add (FkWorld *world, uint16_t type, uint16_t count)
{
  const FkPlots *plots = world->plots;
  uint16_t index = fk_u16 (fk_pack_type (world->stage->setup.pack, type)->look.sprite);
  for (FkObject *member;
       index != FK_NONE && count > 0 && (member = fk_objects_add_inert (world, type)) != NULL; count--) {
    int32_t *own = member->own;
    /* A sprite as large as the view still gets room to move. */
    own[ACROSS + MOST] = fk_max (plots->view_width - fk_u16 (plots->sprites[index].width), 2 * TOP_SPEED);
    own[DOWN + MOST] = fk_max (plots->view_height - fk_u16 (plots->sprites[index].height), 2 * TOP_SPEED);
    own[ACROSS + PLACE] = fk_random (world, (uint16_t) own[ACROSS + MOST]);
    own[DOWN + PLACE] = fk_random (world, (uint16_t) own[DOWN + MOST]);
    own[ACROSS + SPEED] = random_speed (world);
    own[DOWN + SPEED] = random_speed (world);
    member->stays = true;
    fk_object_set_behaviour (member, bounce);
  }
}
