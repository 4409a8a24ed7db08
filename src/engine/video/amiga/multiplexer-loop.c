#include "engine/video/amiga/sprites.h"

FkPlot *
fk_amiga_sort_offers (FkMultiplexer *multiplexer, FkPlot *plot)
{
  do {
    FkPlot **band = &multiplexer->bands[fk_max (plot->y, 0) / FK_SPRITE_BAND_LINES];
    FkPlot *next = plot->next;
    plot->next = *band;
    *band = plot;
    multiplexer->n_sorted++;
    fk_probe_count (FK_WORK_SPRITE_OFFER, 1);
    plot = next;
  } while (plot != NULL && plot->plotter == FK_PLOTTER_OFFERED);
  return plot;
}

/* Notes that the pair's next sprite has these rows, and says whether it had them already. */
static bool
hold (FkSpritePair *pair, FkHeldSprite rows)
{
  FkHeldSprite *held = pair->held;
  if (held == pair->held_end)
    return false;
  FkHeldSprite was = *held;
  *held = rows;
  pair->held = ++held;
  /* The sprites after it have moved. */
  for (; rows.size != was.size && held->source != 0; held++)
    *held = (FkHeldSprite){ 0 };
  return rows.source == was.source;
}

/* The image's first four planes are the sprites' as they are. */
static void
copy_rows (FkMachine *machine, const FkMultiplexer *multiplexer, FkAddress from, FkAddress to, uint32_t rows)
{
  for (uint32_t odd = 0; odd < 2; odd++) {
    fk_amiga_blitter (machine)->a = from + odd * sizeof (FkBe32);
    fk_amiga_blitter (machine)->d = to + odd * multiplexer->channel_size;
    fk_amiga_blitter_start (machine, fk_rect_size (rows, 2));
  }
  fk_probe_count (FK_WORK_SPRITE_COPY, 1);
}

static void
show (FkMachine *machine, FkMultiplexer *multiplexer, uint16_t number, const FkPlot *plot, int bottom)
{
  int top = fk_max (plot->y, 0);
  uint32_t rows = (uint32_t) (bottom - top);
  uint32_t rows_below = (uint32_t) (plot->y + plot->image->rows - bottom);
  FkAddress from = plot->image->pixels + (uint32_t) (top - plot->y) * multiplexer->row_bytes;
  FkBe32 *to = fk_sprite_pair_add (multiplexer, number, plot->x, top, (int) rows);
  if (!hold (&multiplexer->pairs[number],
             (FkHeldSprite){ rows_below << 24 | from, (uint16_t) (rows * sizeof *to) }))
    copy_rows (machine, multiplexer, from, fk_address_of (machine, to), rows);
  fk_probe_count (FK_WORK_SPRITE, 1);
}

static bool
try_to_show (FkMachine *machine, FkMultiplexer *multiplexer, FkPlot *plot)
{
  int bottom = plot->y + plot->image->rows;
  if (bottom > multiplexer->lowest && !multiplexer->cuts_at_lowest)
    return false;
  for (uint16_t number = 0; number < (uint16_t) FK_MAX_SPRITE_PAIRS; number++)
    if (multiplexer->free_from[number] <= plot->y) {
      show (machine, multiplexer, number, plot, fk_min (bottom, multiplexer->lowest));
      /* These two are for the inspector, so the assembler leaves them out. */
      plot->plotter = FK_PLOTTER_SPRITE;
      plot->colour = number;
      return true;
    }
  return false;
}

FkPlot **
fk_amiga_multiplex (FkMachine *machine, FkMultiplexer *multiplexer, FkPlot **end)
{
  for (FkPlot **band = multiplexer->bands; multiplexer->n_sorted > 0; *band++ = NULL) {
    fk_probe_count (FK_WORK_SPRITE_BAND, 1);
    for (FkPlot *plot = *band; plot != NULL; plot = plot->next, multiplexer->n_sorted--)
      if (!try_to_show (machine, multiplexer, plot))
        end = fk_multiplexer_give_back (multiplexer, plot, end);
  }
  return end;
}
