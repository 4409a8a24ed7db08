/* The buffers, and the order in which a frame is made in them. A back end supplies the drawing.
 *
 * One rule keeps every buffer right: what is drawn in the pristine barrel goes on every buffer's
 * restoration list, and what is plotted goes on its own buffer's. */
#pragma once

#include "engine/video/amiga/display.h"
#include "engine/video/amiga/restorer.h"
#include "engine/video/atari/display.h"
#include "engine/video/barrel.h"
#include "engine/video/colours.h"
#include "engine/video/panel.h"
#include "engine/video/plots.h"
#include "engine/video/restore.h"

typedef struct {
  FkAddress origin;
  FkAddress copper_list; /* on the Amiga */
  FkAtariVideo video;    /* on the Ataris */
  uint16_t colours_serial;
  FkRestorer restorer;
  FkAmigaBuffer amiga;
  FkPanelCopy panel;
  FkAtariBuffer atari;
  FkBarrel back; /* nothing is plotted in it, so it needs no pristine twin */
  FkRestoreList restoration;
} FkBuffer;

typedef struct FkScreen FkScreen;

typedef struct {
  void (*start) (FkScreen *screen);
  void (*draw_cells) (FkScreen *screen, const FkBarrel *barrel, const FkCells *cells);
  /* Lists cells for restoration in the buffers from `first` to `last`. NULL if it keeps no lists. */
  void (*mark_cells) (const FkScreen *screen, const FkCells *cells, FkBuffer *first, const FkBuffer *last);
  void (*restore) (FkScreen *screen);
  /* `has_room` says that the restoration list can take two rectangles for each. */
  void (*plot) (FkScreen *screen, FkPlot *plots, bool has_room);
  /* Gets the buffer ready to be displayed, and waits for its last blit. */
  void (*finish) (FkScreen *screen, const FkColours *colours);
  /* Takes from the plots what hardware sprites can show. NULL if the machine has none. */
  void (*place_sprites) (FkScreen *screen, FkPlots *plots);
} FkBackEnd;

extern const FkBackEnd fk_amiga_back_end, fk_ste_back_end, fk_st_back_end;

struct FkScreen {
  const FkBackEnd *back_end;
  const FkStage *stage;
  FkMachine *machine;
  FkGeometry geometry;

  int x, y; /* of the view with its spare pixels, in the map */
  uint32_t tick;
  const char *score; /* for the sprites to show, or NULL */
  uint16_t top_line; /* where in the barrel the view starts */
  FkBarrel *barrel;  /* that the view shows */
  FkBuffer *buffer;  /* that this frame is made in */
  FkBuffer *last_buffer;
  uint16_t next_idle_barrel;
  bool marks_cells, has_back, has_sprites;
  bool keeps_trails; /* plots are not restored, for the inspector */
  bool overflowed;   /* this frame restored the whole window for want of room */

  FkAtariDisplay atari;
  FkAmigaDisplay amiga;
  FkGround back_ground;
  int back_x, back_y;

  FkPanelText panel_text;
  FkBarrel barrels[FK_MAX_BARRELS];
  FkBuffer buffers[FK_MAX_BUFFERS];
  /* The offset of each line of the barrel, for two turns. */
  uint32_t line_offsets[2 * FK_MAX_BARREL_ROWS * FK_TILE_SIZE];
};

void fk_screen_start (FkScreen *screen, const FkBackEnd *back_end, const FkTiles *tiles);
/* Draws the view in all the buffers, none of which may be on display. */
void fk_screen_fill (FkScreen *screen, int x, int y);

/* It may be used at any time in a frame before fk_screen_restore(). NULL if the machine has none. */
FK_INLINE FkRestorer *
fk_screen_restorer (const FkScreen *screen)
{
  return screen->buffer->restorer.list != NULL ? &screen->buffer->restorer : NULL;
}

/* A frame's steps, in order. */
void fk_screen_scroll_to (FkScreen *screen, int x, int y);
void fk_screen_animate (FkScreen *screen, uint32_t tick);
void fk_screen_restore (FkScreen *screen);
void fk_screen_plot (FkScreen *screen, FkPlots *plots);
/* Returns the finished buffer. */
const FkBuffer *fk_screen_finish (FkScreen *screen, const FkColours *colours);

/* Draws cells of the map again, wherever a barrel holds them. Right and bottom are just outside. */
void fk_screen_redraw_cells (FkScreen *screen, int left, int top, int right, int bottom);
/* Every buffer is restored whole when its turn comes. */
void fk_screen_refresh (FkScreen *screen);
/* Draws the pristine barrels again, after the tiles have changed. The buffers are left as they are. */
void fk_screen_redraw_pristine (FkScreen *screen);

/* The rows of an image that the view shows. */
typedef struct {
  int16_t skipped, count;
  int16_t y; /* of the first, in the view */
} FkRows;

FK_INLINE FkRows
fk_screen_clip_rows (const FkScreen *screen, const FkPlot *plot)
{
  int top = fk_max (plot->y, 0);
  int bottom = fk_min (plot->y + plot->image->rows, screen->geometry.view_height);
  return (FkRows){ (int16_t) (top - plot->y), (int16_t) (bottom - top), (int16_t) top };
}

/* Where in the barrel a row of the view is. */
FK_INLINE uint16_t
fk_screen_line (const FkScreen *screen, int y)
{
  int line = screen->top_line + y;
  return (uint16_t) (line < screen->geometry.height ? line : line - screen->geometry.height);
}

FK_INLINE bool
fk_plot_is_restored (const FkPlot *plot)
{
  return plot->plotter != FK_PLOTTER_SCENERY && plot->plotter != FK_PLOTTER_COVER;
}
