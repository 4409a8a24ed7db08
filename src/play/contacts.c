/* The events that come of where the hero is. A touch reaches one pixel beyond its box, so that it can touch
 * what stops it. */
#include "play/events.h"
#include "play/play.h"

enum {
  CELL_SHIFT = 4,
  SHOULDER = 7, /* how far from its middle a block stops the hero's head */
};

/* Further than this is a teleport. */
FK_INLINE bool
has_risen (const FkReach *hero)
{
  return hero->rise > 0 && hero->rise <= FK_TILE_SIZE;
}

static FK_RARE void
tell_object (FkPlay *play, FkWorld *world, const FkWatched *watched, unsigned events)
{
  FkSubject subject;
  fk_subject_of_object (&subject, watched->object);
  /* A rule that removes the object also clears its events. */
  for (FkEvent event = FK_WHEN_TOUCH; events != 0; event++, events >>= 1)
    if (events & 1 && watched->events != 0)
      fk_rules_fire (play, world, watched->run, event, &subject);
}

FK_COLD void
fk_meet_object (FkPlay *play, FkWorld *world, const FkReach *hero, FkWatched *watched)
{
  FkObject *object = watched->object;
  bool is_entered = fk_reach_meets (hero, object, 0);
  bool is_touched = is_entered || fk_reach_meets (hero, object, watched->margin);
  unsigned events = is_touched ? hero->presses : 0;
  if (is_touched && !watched->is_touched) {
    events |= FK_EVENT_BIT (FK_WHEN_TOUCH);
    if (has_risen (hero) && hero->box.top + hero->rise >= object->y + object->height)
      events |= FK_EVENT_BIT (FK_WHEN_BUMP);
  }
  if (is_entered != watched->is_entered) {
    events |= FK_EVENT_BIT (is_entered ? FK_WHEN_ENTER : FK_WHEN_LEAVE);
    /* It must not stop before it is left, however far the hero is taken. */
    if (watched->events & FK_EVENT_BIT (FK_WHEN_LEAVE) && object->index != FK_NOT_PLACED)
      object->stays = is_entered;
  }
  watched->is_touched = is_touched;
  watched->is_entered = is_entered;
  if (events & watched->events)
    tell_object (play, world, watched, events & watched->events);
}

static FK_COLD FkPackRule *
run_of_cell (const FkPlay *play, const FkWorld *world, int column, int row)
{
  uint16_t code = fk_map_get (world, column, row);
  return code != FK_NONE ? fk_rules_run_at (&play->rules, play->rules.tiles[code]) : NULL;
}

static FK_RARE bool
tell_run (FkPlay *play, FkWorld *world, FkPackRule *run, FkEvent event, FkPosition cell)
{
  FkSubject subject = { NULL,
                        FK_NOT_PLACED,
                        { cell.x * FK_TILE_SIZE, cell.y * FK_TILE_SIZE, FK_TILE_SIZE, FK_TILE_SIZE } };
  return fk_rules_fire (play, world, run, event, &subject);
}

/* Returns whether the cell has a rule for the event. */
static FK_COLD bool
tell_cell (FkPlay *play, FkWorld *world, FkEvent event, int column, int row)
{
  FkPackRule *run = run_of_cell (play, world, column, row);
  return run != NULL && tell_run (play, world, run, event, (FkPosition){ column, row });
}

void
fk_on_cell_shot (FkWorld *world, int column, int row)
{
  FkPlay *play = fk_play_of (world);
  if (play->rules.tiles != NULL)
    tell_cell (play, world, FK_WHEN_SHOT, column, row);
}

FK_INLINE bool
holds (const FkEdges *cells, int column, int row)
{
  return column >= cells->left && column < cells->right && row >= cells->top && row < cells->bottom;
}

/* Only one block is hit: the one over the hero's middle, if it can be. */
static void
bump (FkPlay *play, FkWorld *world, const FkReach *hero, int row)
{
  int middle = (hero->box.left + hero->box.right) >> 1;
  int left = fk_max (middle - SHOULDER, hero->box.left) >> CELL_SHIFT;
  int right = fk_min (middle + SHOULDER, hero->box.right - 1) >> CELL_SHIFT;
  int other = left != middle >> CELL_SHIFT ? left : right;
  if (!tell_cell (play, world, FK_WHEN_BUMP, middle >> CELL_SHIFT, row) && left != right)
    tell_cell (play, world, FK_WHEN_BUMP, other, row);
}

static FK_COLD void
touch_new_cells (FkPlay *play, FkWorld *world, const FkReach *hero, const FkEdges *cells)
{
  FkEdges old = play->rules.touched_cells;
  uint16_t events = fk_u16 (play->rules.game->tile_events);
  play->rules.touched_cells = *cells;
  if (events & FK_EVENT_BIT (FK_WHEN_BUMP) && cells->top < old.top && has_risen (hero))
    bump (play, world, hero, cells->top);
  for (int row = cells->top; events & FK_EVENT_BIT (FK_WHEN_TOUCH) && row < cells->bottom; row++)
    for (int column = cells->left; column < cells->right; column++)
      if (!holds (&old, column, row))
        tell_cell (play, world, FK_WHEN_TOUCH, column, row);
}

/* One press counts for one cell: the one at the hero's middle, or else the first that it touches. */
static FK_RARE void
press (FkPlay *play, FkWorld *world, FkEvent event)
{
  const FkEdges *cells = &play->rules.touched_cells;
  if (tell_cell (play, world, event, play->rules.middle_cell.x, play->rules.middle_cell.y))
    return;
  for (int row = cells->top; row < cells->bottom; row++)
    for (int column = cells->left; column < cells->right; column++)
      if (tell_cell (play, world, event, column, row))
        return;
}

/* Cells of one tile that lie side by side are entered and left as one. */
static FK_RARE void
enter_cell (FkPlay *play, FkWorld *world, FkPosition cell)
{
  FkRules *rules = &play->rules;
  FkPosition left = rules->middle_cell;
  FkPackRule *was = rules->entered_run;
  FkPackRule *run = rules->entered_run = run_of_cell (play, world, cell.x, cell.y);
  rules->middle_cell = cell;
  if (was == run || (was != NULL && run != NULL && fk_u32 (was->owner_index) == fk_u32 (run->owner_index)))
    return;
  tell_run (play, world, was, FK_WHEN_LEAVE, left);
  tell_run (play, world, run, FK_WHEN_ENTER, cell);
}

FK_COLD void
fk_meet_cells (FkPlay *play, FkWorld *world, const FkReach *hero)
{
  const FkRules *rules = &play->rules;
  const FkEdges *box = &hero->box;
  const FkEdges *old = &rules->touched_cells;
  FkEdges cells = { .left = (box->left - 1) >> CELL_SHIFT,
                    .top = (box->top - 1) >> CELL_SHIFT,
                    .right = (box->right >> CELL_SHIFT) + 1,
                    .bottom = (box->bottom >> CELL_SHIFT) + 1 };
  FkPosition middle = { (box->left + box->right) >> (CELL_SHIFT + 1),
                        (box->top + box->bottom) >> (CELL_SHIFT + 1) };
  if (cells.left != old->left || cells.top != old->top || cells.right != old->right
      || cells.bottom != old->bottom)
    touch_new_cells (play, world, hero, &cells);
  if (middle.x != rules->middle_cell.x || middle.y != rules->middle_cell.y)
    enter_cell (play, world, middle);

  unsigned presses = hero->presses & fk_u16 (rules->game->tile_events);
  if (presses & FK_EVENT_BIT (FK_WHEN_FIRE))
    press (play, world, FK_WHEN_FIRE);
  if (presses & FK_EVENT_BIT (FK_WHEN_UP))
    press (play, world, FK_WHEN_UP);
}
