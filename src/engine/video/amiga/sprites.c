/* The multiplexer. The offered plots are taken out of the list and given pairs from the top of the view down.
 * Those that find none go back at its end. So they change their order only among themselves, provided that no
 * other plot is drawn over them: one that is goes back to the blitter first. */
#include "engine/video/amiga/sprites.h"

#include "engine/video/amiga/room.h"

static int16_t
tallest_narrow_image (const FkStage *stage)
{
  const FkPackImage *image = FK_BANK_TABLE (stage, images);
  int tallest = 0;
  for (uint32_t left = fk_u32 (stage->bank->images.count); left > 0; left--, image++)
    if (fk_u16 (image->words) == 1)
      tallest = fk_max (tallest, fk_u16 (image->rows));
  return (int16_t) tallest;
}

void
fk_amiga_sprites_start (FkScreen *screen)
{
  const FkGeometry *geometry = &screen->geometry;
  FkMultiplexer *multiplexer = &screen->amiga.multiplexer;
  __builtin_memset (multiplexer, 0, sizeof *multiplexer);
  multiplexer->left = (int16_t) (FK_FIRST_COLUMN - 1 + geometry->view_left - geometry->ripple);
  multiplexer->top = (int16_t) screen->amiga.first_line;
  multiplexer->height = (int16_t) geometry->view_height;
  multiplexer->last_whole_x = (int16_t) (geometry->view_width - FK_TILE_SIZE);
  multiplexer->channel_size = fk_sprite_channel_size (screen->stage->level);
  multiplexer->row_bytes = (uint16_t) (2 * geometry->planes);
  multiplexer->tallest = tallest_narrow_image (screen->stage);
  for (int number = 0; number < FK_MAX_SPRITE_PAIRS; number++)
    multiplexer->free_from[number] = INT16_MAX;
}

/* Gives back the sorted plots that `over` overlaps, at `end`. Returns the new end. */
static FK_COLD FkPlot **
give_back_those_under (FkMultiplexer *multiplexer, const FkPlot *over, FkPlot **end)
{
  const FkImage *image = over->image;
  int16_t top = over->y;
  int16_t bottom = (int16_t) (top + (image != NULL ? image->rows : 1));
  int16_t left = (int16_t) (over->x - FK_TILE_SIZE);
  int16_t right = (int16_t) (over->x + (image != NULL ? FK_TILE_SIZE * image->words : 1));
  FkPlot **first =
      &multiplexer->bands[(unsigned) fk_max (top - multiplexer->tallest + 1, 0) / FK_SPRITE_BAND_LINES];
  FkPlot **last =
      &multiplexer->bands[(unsigned) (fk_min (bottom, multiplexer->height) - 1) / FK_SPRITE_BAND_LINES];
  fk_probe_count (FK_WORK_SPRITE_OVERLAP, 1);

  for (FkPlot **band = first; band <= last; band++)
    for (FkPlot **link = band, *plot; (plot = *link) != NULL;)
      if (plot->x > left && plot->x < right && plot->y < bottom && plot->y + plot->image->rows > top) {
        *link = plot->next;
        multiplexer->n_sorted--;
        end = fk_multiplexer_give_back (multiplexer, plot, end);
      } else {
        link = &plot->next;
      }
  return end;
}

/* `end` links to the first offered plot. Returns the end of the list that is left. */
static FkPlot **
take_offers (FkMultiplexer *multiplexer, FkPlot **end)
{
  for (FkPlot *plot = *end; plot != NULL;)
    if (plot->plotter == FK_PLOTTER_OFFERED) {
      plot = fk_amiga_sort_offers (multiplexer, plot);
    } else {
      *give_back_those_under (multiplexer, plot, end) = plot;
      end = &plot->next;
      plot = plot->next;
    }
  return end;
}

/* A sprite is neither reflected nor tinted, so it keeps clear of the water and of what that shows. */
static void
find_lowest_line (const FkScreen *screen, FkMultiplexer *multiplexer)
{
  int16_t water = fk_amiga_water_line (screen);
  multiplexer->lowest = (int16_t) (2 * water - multiplexer->height);
  multiplexer->cuts_at_lowest = (int16_t) (water == multiplexer->height);
}

static void
show_offers (FkScreen *screen, FkPlotList *list, FkPlot **first)
{
  FkMultiplexer *multiplexer = &screen->amiga.multiplexer;
  list->end = take_offers (multiplexer, first);
  if (multiplexer->n_sorted == 0)
    return;
  find_lowest_line (screen, multiplexer);
  fk_amiga_blitter_wait (screen->machine);
  fk_amiga_blitter (screen->machine)->a_modulo = (int16_t) (multiplexer->row_bytes - sizeof (FkBe32));
  fk_amiga_blitter (screen->machine)->d_modulo = 0;
  list->end = fk_amiga_multiplex (screen->machine, multiplexer, list->end);
}

static FK_COLD void
fill_pairs (FkScreen *screen, FkPlotList *list, FkPlot **first_offer)
{
  FkMultiplexer *multiplexer = &screen->amiga.multiplexer;
  FkAmigaBuffer *buffer = &screen->buffer->amiga;
  FkSpritePair *end = multiplexer->pairs;
  int16_t *free_from = multiplexer->free_from;
  FkBe32 *channel = buffer->channels;
  FkHeldSprite *held = buffer->held[0];
  fk_probe_count (FK_WORK_SPRITE_FRAME, 1);

  for (uint16_t left = fk_u16 (screen->stage->level->effects.sprite_pairs); left > 0; left--) {
    *end++ = (FkSpritePair){ channel, held, held + FK_MAX_HELD_SPRITES };
    *free_from++ = INT16_MIN;
    channel = fk_odd_channel (multiplexer, fk_odd_channel (multiplexer, channel));
    held += FK_MAX_HELD_SPRITES + 1;
  }
  if (buffer->has_score)
    fk_amiga_place_score (screen);
  if (*first_offer != NULL)
    show_offers (screen, list, first_offer);
  *list->end = NULL;

  for (FkSpritePair *pair = multiplexer->pairs; pair < end; pair++)
    *pair->even = *fk_odd_channel (multiplexer, pair->even) = fk_be32 (0);
}

/* The score and the objects take each other's room. */
static FK_COLD void
switch_score (FkAmigaBuffer *buffer)
{
  buffer->has_score = !buffer->has_score;
  __builtin_memset (buffer->held, 0, sizeof buffer->held);
  __builtin_memset (buffer->sprite_score, 0, sizeof buffer->sprite_score);
}

void
fk_amiga_place_sprites (FkScreen *screen, FkPlots *plots)
{
  FkAmigaBuffer *buffer = &screen->buffer->amiga;
  FkPlotList *list = &plots->lists[FK_PRIORITIES - 1];
  FkPlot **first_offer = &list->first;
  *list->end = NULL;
  while (*first_offer != NULL && (*first_offer)->plotter != FK_PLOTTER_OFFERED)
    first_offer = &(*first_offer)->next;

  if (buffer->has_score != (screen->score != NULL && fk_stage_has (screen->stage, FK_LEVEL_SCORE_SPRITES)))
    switch_score (buffer);
  bool shows_nothing = *first_offer == NULL && !buffer->has_score;
  if (!shows_nothing || !buffer->pairs_are_clear)
    fill_pairs (screen, list, first_offer);
  buffer->pairs_are_clear = shows_nothing;
  if (fk_u32 (screen->stage->level->effects.stars.count) > 0)
    fk_amiga_place_stars (screen);
}
