#include "engine/world/swarm.h"

enum { TOP_SPEED = 3 };

void
fk_swarms_start (FkSwarms *swarms)
{
  swarms->end = swarms->all;
  swarms->n_members = 0;
  swarms->overflowed = false;
}

static int16_t
random_speed (FkRandom *random)
{
  int speed = fk_random (random, 2 * TOP_SPEED) - TOP_SPEED;
  return (int16_t) (speed < 0 ? speed : speed + 1);
}

void
fk_swarms_add (FkSwarms *swarms, const FkStage *stage, uint16_t type, uint16_t count, FkRandom *random)
{
  uint16_t room = swarms->end < swarms->all + FK_MAX_SWARMS ? FK_MAX_SWARMERS - swarms->n_members : 0;
  if (count > room) {
    swarms->overflowed = true;
    count = room;
  }
  if (count == 0)
    return;

  FkSwarm *swarm = swarms->end;
  fk_actor_start (&swarm->actor, stage, &fk_pack_type (stage->setup.pack, type)->look);
  const FkPackSprite *sprite = swarm->actor.sprite;
  if (sprite == NULL)
    return;

  /* A sprite as large as the view still gets room to move. */
  swarm->most_x = (uint16_t) fk_max (stage->plan.geometry.view_width - fk_u16 (sprite->width), 2 * TOP_SPEED);
  swarm->most_y =
      (uint16_t) fk_max (stage->plan.geometry.view_height - fk_u16 (sprite->height), 2 * TOP_SPEED);
  swarm->members = swarms->members + swarms->n_members;
  swarm->count = count;
  swarm->last = swarm->members + count - 1;
  swarm->offset_x = swarm->offset_y = 0;
  swarm->frame = FK_NONE;
  for (FkSwarmer *member = swarm->members; member <= swarm->last; member++) {
    member->plot = (FkPlot){ .plotter = FK_PLOTTER_NORMAL, .next = &member[1].plot };
    member->plot.x = (int16_t) fk_random (random, swarm->most_x);
    member->plot.y = (int16_t) fk_random (random, swarm->most_y);
    member->speed = random_speed (random) * 0x10000;
    member->speed += random_speed (random);
  }
  swarms->n_members += count;
  swarms->end++;
}

void
fk_swarms_tick (FkSwarms *swarms)
{
  for (FkSwarm *swarm = swarms->all; swarm < swarms->end; swarm++)
    fk_actor_tick (&swarm->actor);
}

FK_INLINE int16_t
turned_at_edges (int16_t speed, int position, uint16_t most)
{
  return (int16_t) ((uint16_t) (position + speed) > most ? -speed : speed);
}

void
fk_swarm_bounce (const FkSwarm *swarm, FkSwarmer *member)
{
  FkPlot *plot = &member->plot;
  int16_t speed_y = (int16_t) member->speed;
  int16_t speed_x = (int16_t) ((member->speed - speed_y) >> 16);
  speed_x = turned_at_edges (speed_x, plot->x - swarm->offset_x, swarm->most_x);
  speed_y = turned_at_edges (speed_y, plot->y - swarm->offset_y, swarm->most_y);
  member->speed = speed_x * 0x10000 + speed_y;
  plot->x = (int16_t) (plot->x + speed_x);
  plot->y = (int16_t) (plot->y + speed_y);
}

/* The image, if each member is just one normal plot that is always wholly in view. */
static const FkImage *
only_image (const FkSwarm *swarm, const FkPlots *plots)
{
  const FkFigure *figure = &swarm->actor.figure;
  const FkPackFrame *frame = &plots->frames[figure->frame];
  if (figure->plotter != FK_PLOTTER_NORMAL || figure->flags != 0 || fk_u16 (frame->n_images) != 1
      || figure->priority < fk_u16 (swarm->actor.stage->level->top_cover))
    return NULL;

  const FkImage *image = &plots->images[2 * (size_t) fk_u16 (frame->first_image)];
  bool in_view = (image->x | image->y) >= 0
                 && fk_plots_is_whole (plots, image, swarm->most_x + image->x, swarm->most_y + image->y);
  return in_view ? image : NULL;
}

static FK_COLD void
take_frame (FkSwarm *swarm, const FkPlots *plots)
{
  const FkImage *image = only_image (swarm, plots);
  swarm->frame = swarm->actor.figure.frame;
  swarm->is_plain = image != NULL;
  if (image == NULL)
    return;

  for (FkSwarmer *member = swarm->members; member <= swarm->last; member++) {
    member->plot.image = image;
    member->plot.x = (int16_t) (member->plot.x + image->x - swarm->offset_x);
    member->plot.y = (int16_t) (member->plot.y + image->y - swarm->offset_y);
  }
  swarm->offset_x = image->x;
  swarm->offset_y = image->y;
}

FK_INLINE const FkFigure *
figure_of (FkSwarm *swarm, const FkSwarmer *member, const FkPlots *plots)
{
  swarm->actor.figure.x = plots->camera_x + member->plot.x - swarm->offset_x;
  swarm->actor.figure.y = plots->camera_y + member->plot.y - swarm->offset_y;
  return &swarm->actor.figure;
}

FK_INLINE void
list_own_plots (FkSwarm *swarm, FkPlots *plots)
{
  fk_plots_add_chain (plots, swarm->actor.figure.priority, &swarm->members->plot, &swarm->last->plot,
                      swarm->count);
  for (const FkSwarmer *member = swarm->members; member <= swarm->last; member++)
    fk_probe_figure (figure_of (swarm, member, plots));
}

void
fk_swarms_draw (FkSwarms *swarms, FkPlots *plots)
{
  for (FkSwarm *swarm = swarms->all; swarm < swarms->end; swarm++) {
    if (swarm->frame != swarm->actor.figure.frame)
      take_frame (swarm, plots);
    fk_swarm_move (swarm);
    fk_probe_count (FK_WORK_SWARM_MEMBER, swarm->count);

    if (swarm->is_plain)
      list_own_plots (swarm, plots);
    else
      for (const FkSwarmer *member = swarm->members; member <= swarm->last; member++)
        fk_plots_add_figure (plots, figure_of (swarm, member, plots));
  }
}
