/* The multiplexer. An offered plot gets a pair only if nothing is drawn over it, so the sprites never overlap
 * and are rightly in front of all that they touch: the picture is just what the blitter would make. */
#include "engine/video/amiga/sprites.h"

#include "engine/video/amiga/room.h"

enum { MOST_SORTED = 64, MOST_PAIRS = FK_SPRITE_CHANNELS / 2 };

/* The box of a plot of the top priority. These lie in the order of drawing. */
typedef struct {
  FkPlot *plot;
  int16_t left, top, right, bottom;
  bool may_be_sprite;
} Box;

FK_INLINE void
find_box (Box *box, FkPlot *plot)
{
  const FkImage *image = plot->image;
  box->plot = plot;
  box->left = plot->x;
  box->top = plot->y;
  box->right = (int16_t) (plot->x + (image != NULL ? FK_TILE_SIZE * image->words : 1));
  box->bottom = (int16_t) (plot->y + (image != NULL ? image->rows : 1));
  box->may_be_sprite = plot->plotter == FK_PLOTTER_OFFERED;
}

FK_INLINE void
leave_to_blitter (const FkPlots *plots, FkPlot *plot)
{
  if (plot->plotter == FK_PLOTTER_OFFERED)
    plot->plotter =
        fk_plots_is_whole (plots, plot->image, plot->x, plot->y) ? FK_PLOTTER_NORMAL : FK_PLOTTER_CLIPPED;
}

/* From the top down. Returns the end of `sorted`, which is its start if there are too many. */
static FK_COLD Box **
sort (FkPlot *plot, Box *box, Box **sorted)
{
  Box **end = sorted;
  for (const Box *full = box + MOST_SORTED; plot != NULL; plot = plot->next, box++) {
    if (box == full)
      return sorted;
    find_box (box, plot);
    int16_t top = box->top;
    Box **place = end++;
    for (; place != sorted && place[-1]->top > top; place--)
      *place = place[-1];
    *place = box;
    fk_probe_count (FK_WORK_SPRITE_OFFER, 1);
  }
  return end;
}

static FK_COLD void
rule_out_covered (Box **sorted, Box **end)
{
  while (sorted != end) {
    Box *box = *sorted++;
    int16_t bottom = box->bottom;
    for (Box **lower = sorted; lower != end && (*lower)->top < bottom; lower++)
      if ((*lower)->left < box->right && box->left < (*lower)->right)
        (box < *lower ? box : *lower)->may_be_sprite = false;
  }
}

/* The image's colours are 17 to 31, so its first four planes are the sprites' as they are. */
FK_INLINE void
copy_two_planes (FkMachine *machine, FkAddress from, FkBe32 **to, int16_t rows)
{
  fk_amiga_blitter_wait (machine);
  fk_amiga_blitter (machine)->a = from;
  fk_amiga_blitter (machine)->d = fk_address_of (machine, *to);
  fk_amiga_blitter_start (machine, fk_rect_size ((uint32_t) rows, 2));
  *to += rows;
}

static FK_COLD void
show (const FkScreen *screen, FkSpritePair *pair, const Box *box, int16_t top)
{
  int16_t height = (int16_t) screen->geometry.view_height;
  int16_t rows = (int16_t) ((box->bottom < height ? box->bottom : height) - top);
  FkAddress first = box->plot->image->pixels;
  if (top != box->top)
    first += fk_multiply ((uint16_t) (top - box->top), (uint16_t) (2 * screen->geometry.planes));
  fk_sprite_pair_begin (pair, fk_sprite_origin (screen), (int16_t) (box->left - screen->geometry.ripple), top,
                        rows);
  copy_two_planes (screen->machine, first, &pair->even, rows);
  copy_two_planes (screen->machine, first + sizeof (FkBe32), &pair->odd, rows);
  fk_probe_count (FK_WORK_SPRITE, 1);
}

FK_INLINE void
offer (const FkScreen *screen, const Box *box, FkSpritePair *pairs, uint16_t n_pairs)
{
  int16_t top = (int16_t) (box->top > 0 ? box->top : 0);
  for (uint16_t number = 0; number < n_pairs; number++, pairs++)
    if (pairs->free_from <= top) {
      box->plot->plotter = FK_PLOTTER_SPRITE;
      box->plot->colour = number;
      show (screen, pairs, box, top);
      return;
    }
}

static FK_COLD void
multiplex (const FkScreen *screen, const FkPlots *plots, FkPlot *first, FkSpritePair *pairs, uint16_t n_pairs)
{
  Box boxes[MOST_SORTED];
  Box *sorted[MOST_SORTED];
  Box **end = sort (first, boxes, sorted);
  rule_out_covered (sorted, end);

  int16_t height = (int16_t) screen->geometry.view_height;
  int16_t water = fk_amiga_water_line (screen);
  int16_t reflected_from = (int16_t) (water < height ? 2 * water - height : INT16_MAX);
  fk_amiga_prepare_to_copy (screen->machine);
  fk_amiga_blitter (screen->machine)->a_modulo = (int16_t) (2 * (screen->geometry.planes - 2));
  fk_amiga_blitter (screen->machine)->d_modulo = 0;
  for (Box **box = sorted; box != end; box++)
    if ((*box)->may_be_sprite && (*box)->bottom <= reflected_from)
      offer (screen, *box, pairs, n_pairs);
  for (FkPlot *plot = first; plot != NULL; plot = plot->next)
    leave_to_blitter (plots, plot);
}

void
fk_amiga_place_sprites (FkScreen *screen, FkPlots *plots)
{
  const FkPackLevel *level = screen->stage->level;
  uint16_t n_pairs = fk_u16 (level->effects.sprite_pairs);
  uint16_t channel_length = fk_sprite_channel_size (level) / sizeof (FkBe32);
  FkBe32 *channel = screen->buffer->amiga.channels;
  FkSpritePair pairs[MOST_PAIRS];
  fk_probe_count (FK_WORK_SPRITE_FRAME, 1);

  for (FkSpritePair *pair = pairs; pair < pairs + n_pairs; pair++) {
    *pair = (FkSpritePair){ channel, channel + channel_length, 0 };
    channel = pair->odd + channel_length;
  }
  if (screen->score != NULL && fk_level_has (level, FK_LEVEL_SCORE_SPRITES))
    fk_amiga_place_score (screen, pairs);

  /* What is drawn before the first offered plot is under them all. */
  FkPlot *first = fk_plots_on_top (plots);
  while (first != NULL && first->plotter != FK_PLOTTER_OFFERED)
    first = first->next;
  if (first != NULL)
    multiplex (screen, plots, first, pairs, n_pairs);
  for (FkSpritePair *pair = pairs; pair < pairs + n_pairs; pair++)
    *pair->even = *pair->odd = fk_be32 (0);

  if (fk_u32 (level->effects.stars.count) > 0)
    fk_amiga_place_stars (screen, channel);
}
