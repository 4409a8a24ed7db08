#include "engine/video/amiga/amiga.h"

/* What is left of an image's width inside the window. */
typedef struct {
  int column; /* in the map, of the first word written */
  int words, shift;
  int skipped; /* words of the image */
  int lead;    /* 1 if the first word is outside the window, and only fills the shifter */
  uint32_t edge_masks;
} Span;

/* Rows that lie together in the buffer. */
typedef struct {
  uint32_t source, offset;
  uint32_t rows;
} Part;

/* A shifted image may spill into one more word. That word's source is the start of the next line, which the
 * last-word mask hides. */
static Span
clip_span (const FkAmigaWindow *window, const FkPlot *plot)
{
  int x = plot->x + (int) (window->x % 16);
  int column = x >> 4;
  Span span = { .words = plot->image->words, .shift = x & 15 };
  uint16_t first_mask = 0xffff;
  uint16_t last_mask = 0xffff;
  if (span.shift > plot->image->slack) {
    span.words++;
    last_mask = 0;
  }

  if (column + span.words > window->columns) {
    span.words = window->columns - column;
    last_mask = (uint16_t) (0xffff << span.shift);
  } else if (column < 0) {
    span.lead = span.shift != 0;
    span.skipped = -column - span.lead;
    span.words -= span.skipped;
    first_mask = span.lead ? (uint16_t) ((1 << span.shift) - 1) : 0xffff;
  }
  span.column = (int) (window->x / 16) + column + span.skipped;
  span.edge_masks = (uint32_t) first_mask << 16 | last_mask;
  return span;
}

static void
blit (FkMachine *machine, const FkAmigaWindow *window, const FkImage *image, const Span *span,
      const Part *part, const FkAmigaPass *pass)
{
  volatile FkAmigaBlitter *blitter = fk_amiga_blitter (machine);
  uint32_t source = part->source + 2U * image->words * pass->plane;
  blitter->control = fk_amiga_control (pass->operation, (uint32_t) span->shift);
  blitter->edge_masks = span->edge_masks;
  blitter->a = source + (pass->is_masked ? image->mask : image->pixels);
  blitter->b = source + image->pixels;
  blitter->c = blitter->d = window->origin + part->offset + pass->offset;
  blitter->a_modulo = blitter->b_modulo = (int16_t) (2 * (image->words * pass->stride - span->words));
  blitter->c_modulo = blitter->d_modulo = (int16_t) (pass->step - 2 * span->words);
  fk_amiga_blitter_start (machine, (uint16_t) (part->rows * pass->row_size + (uint32_t) span->words));
}

static void
plot_part (FkMachine *machine, FkAmigaWindow *window, const FkPlot *plot, const Span *span, const Part *part)
{
  const FkAmigaPlotter *plotter = &window->plotters[plot->plotter];
  uint32_t words = (uint32_t) (span->words - span->lead);
  if (plotter->is_restored)
    *window->rect++ = (FkRect){ .offset = part->offset + 2U * (uint32_t) span->lead,
                                .modulo = (int16_t) (window->plane_bytes - 2 * words),
                                .size = (uint16_t) (part->rows * window->row_size + words) };
  for (const FkAmigaPass *pass = plotter->passes; pass->operation != 0; pass++) {
    blit (machine, window, plot->image, span, part, pass);
    fk_probe_count (FK_WORK_GENERAL_ROW, plot->plotter != FK_PLOTTER_NORMAL);
  }
}

/* The assembler has a shorter way for a normal plot that the split does not cross. It keeps the blitter's
 * modulos while those are of one width, which is noted in `width`. */
static void
plot_image (FkMachine *machine, FkAmigaWindow *window, const FkPlot *plot, int *width)
{
  Span span = clip_span (window, plot);
  int split = (int) window->split;
  int top = fk_max (plot->y, 0);
  int bottom = fk_min (plot->y + plot->image->rows, window->height);
  uint32_t row_bytes = 2U * plot->image->words * window->planes;

  if (plot->plotter == FK_PLOTTER_NORMAL) {
    int own_width = span.words > plot->image->words ? span.words : -span.words;
    fk_probe_count (FK_WORK_QUICK_PLOT, 1 + (top < split && split < bottom));
    fk_probe_count (FK_WORK_QUICK_ROW, own_width != *width);
    *width = own_width;
  } else {
    fk_probe_count (FK_WORK_GENERAL_PLOT, 1);
    *width = 0;
  }

  while (top < bottom && span.words > span.lead) {
    int end = top < split ? fk_min (split, bottom) : bottom;
    Part part = { (uint32_t) (top - plot->y) * row_bytes + 2U * (uint32_t) span.skipped,
                  window->line_offsets[top - split] + (uint32_t) (2 * span.column), (uint32_t) (end - top) };
    plot_part (machine, window, plot, &span, &part);
    top = end;
  }
}

static void
plot_spot (FkMachine *machine, FkAmigaWindow *window, const FkPlot *plot)
{
  const FkAmigaSpotPlotter *plotter = plot->plotter == FK_PLOTTER_SPOT ? &window->spot : &window->spot_shadow;
  uint32_t x = window->x + (uint32_t) plot->x;
  uint32_t offset = window->line_offsets[plot->y - (int) window->split] + x / 8 + plotter->rect.offset;
  uint8_t *byte = fk_memory_at (machine, window->origin + offset);
  uint8_t bit = (uint8_t) (0x80 >> x % 8);

  *window->rect++ = (FkRect){ offset & ~1U, { plotter->rect.modulo }, plotter->rect.size };
  for (int bits = (plot->colour & plotter->kept) | plotter->set; bits > 1;
       bits >>= 1, byte += plotter->plane_bytes)
    *byte = bits & 1 ? *byte | bit : *byte & ~bit;
  fk_probe_count (FK_WORK_SPOT, 1);
}

void
fk_amiga_plot_list (FkMachine *machine, FkAmigaWindow *window, const FkPlot *plot)
{
  int width = 0;
  fk_probe_count (FK_WORK_QUICK_RUN, 1);
  for (; plot != NULL; plot = plot->next)
    if (plot->image != NULL)
      plot_image (machine, window, plot, &width);
    else
      plot_spot (machine, window, plot);
}
