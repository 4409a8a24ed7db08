/* Every plotter, clipped at every edge and at the split. */
#include "engine/video/amiga/amiga.h"

enum { ALL_PLANES = -1, ICE_PLANES = 2, HALF_BRITE_PLANE = 5 };

/* What is left of an image's width inside the window. */
typedef struct {
  int16_t column; /* in the map, of the first word written */
  uint16_t words, shift;
  uint16_t skipped; /* words of the image */
  uint16_t lead;    /* 1 if the first word is outside the window, and only fills the shifter */
  uint32_t edge_masks;
} Span;

/* Rows that lie together in the buffer. */
typedef struct {
  uint32_t source, offset;
  uint16_t rows;
} Part;

FK_INLINE Span
clip_span (const FkScreen *screen, const FkPlot *plot)
{
  int x = plot->x + (screen->x & 15);
  int column = x >> 4;
  uint16_t shift = x & 15;
  int words = plot->image->words + (shift != 0);
  uint16_t first_mask = 0xffff;
  uint16_t last_mask = shift != 0 ? 0 : 0xffff;
  int lead = 0;
  int skipped = 0;

  if (column + words > screen->geometry.columns) {
    words = screen->geometry.columns - column;
    last_mask = (uint16_t) (0xffff << shift);
  } else if (column < 0) {
    lead = shift != 0;
    skipped = -column - lead;
    first_mask = lead ? (uint16_t) ((1 << shift) - 1) : 0xffff;
  }
  return (Span){ (int16_t) (screen->barrel->column + column + skipped),
                 (uint16_t) (words - skipped),
                 shift,
                 (uint16_t) skipped,
                 (uint16_t) lead,
                 (uint32_t) first_mask << 16 | last_mask };
}

static void
blit (FkScreen *screen, const FkImage *image, const Span *span, const Part *part, uint16_t operation,
      int plane)
{
  volatile FkAmigaBlitter *blitter = fk_amiga_blitter (screen->machine);
  uint16_t source_step = (uint16_t) (2 * image->words);
  uint16_t step = fk_amiga_plane_bytes (screen);
  uint32_t source = part->source;
  FkAddress to = screen->buffer->origin + part->offset;
  uint32_t lines = part->rows;

  if (plane == ALL_PLANES) {
    lines = fk_multiply (part->rows, screen->geometry.planes);
  } else {
    source += fk_multiply (source_step, (uint16_t) plane);
    to += fk_multiply (step, (uint16_t) plane);
    source_step = (uint16_t) fk_multiply (source_step, screen->geometry.planes);
    step = screen->geometry.line_bytes;
  }

  int16_t source_modulo = (int16_t) (source_step - 2 * span->words);
  int16_t modulo = (int16_t) (step - 2 * span->words);
  fk_amiga_blitter_wait (screen->machine);
  blitter->control = fk_amiga_control (operation, span->shift);
  blitter->edge_masks = span->edge_masks;
  blitter->a = source + (operation == FK_BLIT_COPY ? image->pixels : image->mask);
  blitter->b = source + image->pixels;
  blitter->c = to;
  blitter->d = to;
  blitter->a_modulo = source_modulo;
  blitter->b_modulo = source_modulo;
  blitter->c_modulo = modulo;
  blitter->d_modulo = modulo;
  fk_amiga_blitter_start (screen->machine, fk_rect_size (lines, span->words));
  fk_probe_count (FK_WORK_GENERAL_ROW, 1);
}

static void
plot_part (FkScreen *screen, const FkPlot *plot, const Span *span, const Part *part)
{
  static const uint16_t operations[] = {
    [FK_PLOTTER_NORMAL] = FK_BLIT_CUT,
    [FK_PLOTTER_WHITE] = FK_BLIT_SET,
    [FK_PLOTTER_FLICKER_SHADOW] = FK_BLIT_CLEAR,
    [FK_PLOTTER_SCENERY] = FK_BLIT_COPY,
    [FK_PLOTTER_COVER] = FK_BLIT_CUT,
    [FK_PLOTTER_CLIPPED] = FK_BLIT_CUT,
  };

  bool is_half_brite = fk_stage_has (screen->stage, FK_LEVEL_HALF_BRITE);
  if (plot->plotter == FK_PLOTTER_ICE)
    for (int plane = 0; plane < screen->geometry.planes - is_half_brite; plane++)
      blit (screen, plot->image, span, part, plane < ICE_PLANES ? FK_BLIT_CUT : FK_BLIT_SET, plane);
  else if (plot->plotter == FK_PLOTTER_SHADOW)
    blit (screen, plot->image, span, part, is_half_brite ? FK_BLIT_SET : FK_BLIT_CLEAR,
          is_half_brite ? HALF_BRITE_PLANE : 0);
  else
    blit (screen, plot->image, span, part, operations[plot->plotter], ALL_PLANES);
  if (is_half_brite && (plot->plotter == FK_PLOTTER_ICE || plot->plotter == FK_PLOTTER_WHITE))
    blit (screen, plot->image, span, part, FK_BLIT_CLEAR, HALF_BRITE_PLANE);

  if (fk_plot_is_restored (plot)) {
    uint16_t words = (uint16_t) (span->words - span->lead);
    fk_restore_list_add (
        &screen->buffer->restoration,
        (FkRect){ .offset = part->offset + 2U * span->lead,
                  .modulo = (int16_t) (fk_amiga_plane_bytes (screen) - 2 * words),
                  .size = fk_rect_size (fk_multiply (part->rows, screen->geometry.planes), words) });
  }
}

static FK_COLD void
plot_image (FkScreen *screen, const FkPlot *plot)
{
  const FkGeometry *geometry = &screen->geometry;
  Span span = clip_span (screen, plot);
  FkRows rows = fk_screen_clip_rows (screen, plot);
  uint16_t source_row_bytes = (uint16_t) (2 * fk_multiply (plot->image->words, geometry->planes));
  uint16_t line = fk_screen_line (screen, rows.y);
  uint32_t slide = (uint32_t) (2 * span.column);

  Part part = { fk_multiply ((uint16_t) rows.skipped, source_row_bytes) + 2U * span.skipped,
                slide + fk_multiply (line, geometry->line_bytes),
                (uint16_t) fk_min (rows.count, geometry->height - line) };
  plot_part (screen, plot, &span, &part);
  if (part.rows < rows.count) {
    part = (Part){ part.source + fk_multiply (part.rows, source_row_bytes), slide,
                   (uint16_t) (rows.count - part.rows) };
    plot_part (screen, plot, &span, &part);
  }
  fk_probe_count (FK_WORK_GENERAL_PLOT, 1);
}

static void
plot_spot (FkScreen *screen, const FkPlot *plot)
{
  unsigned x = (unsigned) (screen->x + plot->x);
  uint16_t plane_bytes = fk_amiga_plane_bytes (screen);
  uint32_t offset = screen->line_offsets[screen->top_line + plot->y] + x / 8;
  uint16_t colour = plot->colour;
  uint16_t planes = screen->geometry.planes;
  if (plot->plotter == FK_PLOTTER_SPOT_SHADOW) {
    colour = fk_stage_has (screen->stage, FK_LEVEL_HALF_BRITE);
    offset += colour ? HALF_BRITE_PLANE * plane_bytes : 0;
    planes = 1;
  }
  uint8_t *byte = fk_memory_at (screen->machine, screen->buffer->origin + offset);
  uint8_t bit = (uint8_t) (0x80 >> x % 8);

  fk_restore_list_add (&screen->buffer->restoration, (FkRect){ .offset = offset & ~1U,
                                                               .modulo = (int16_t) (plane_bytes - 2),
                                                               .size = fk_rect_size (planes, 1) });
  fk_amiga_blitter_wait (screen->machine);
  for (; planes > 0; planes--, colour >>= 1, byte += plane_bytes)
    *byte = colour & 1 ? *byte | bit : *byte & ~bit;
  fk_probe_count (FK_WORK_SPOT, 1);
}

void
fk_amiga_plot (FkScreen *screen, const FkPlot *plot)
{
  if (plot->image != NULL)
    plot_image (screen, plot);
  else
    plot_spot (screen, plot);
}
