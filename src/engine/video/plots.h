/* The frame's plots, in sixteen lists by priority. Only what can be seen is listed.
 * A foreground tile covers an object by being plotted again after it. */
#pragma once

#include "engine/video/images.h"
#include "engine/video/tiles.h"

enum { FK_MAX_PLOTS = 320 };

/* Beside the FkPlotter values, a plot may have one of these. They look as normal does. */
enum {
  FK_PLOTTER_COVER = FK_N_PLOTTERS, /* it draws what the pristine buffer has, so it is not restored */
  FK_PLOTTER_CLIPPED,               /* partly outside the view, which a normal plot never is */
  FK_PLOTTER_OFFERED,               /* to the hardware sprites, which make it one of the others */
  FK_PLOTTER_SPRITE,                /* shown by a pair of them, and not drawn */
};

/* The assembler routines read it in this order. */
typedef struct FkPlot {
  const FkImage *image; /* none for a spot */
  uint16_t plotter;
  int16_t x, y; /* in the view */
  struct FkPlot *next;
  uint16_t colour; /* of a spot; of a hardware sprite, its pair */
} FkPlot;

typedef struct FkPlotList {
  FkPlot **end;
  FkPlot *first;
  struct FkPlotList *higher; /* among those in use */
} FkPlotList;

typedef struct {
  int16_t view_width, view_height;
  int camera_x, camera_y;
  FkPlot *unused;
  FkPlot pool[FK_MAX_PLOTS];
  FkPlotList *lowest; /* of the lists that the level has used */
  FkPlotList lists[FK_PRIORITIES];

  uint16_t covered_below; /* the priority under which foreground tiles count in this frame */
  bool odd_frame;
  bool overflowed;

  const FkTiles *tiles;
  FkGround ground;
  const FkImage *images;
  const FkPackSprite *sprites;
  const FkPackFrame *frames;
  uint16_t top_cover;
  bool offers_sprites;
} FkPlots;

void fk_plots_start (FkPlots *plots, const FkTiles *tiles, const FkImage *images);
void fk_plots_begin_frame (FkPlots *plots, int camera_x, int camera_y, uint32_t frame);
/* The list of a priority, which holds for the rest of the level. */
FkPlotList *fk_plots_list (FkPlots *plots, uint16_t priority);

/* Returns NULL if there is no room. */
FK_INLINE FkPlot *
fk_plots_add (FkPlots *plots, FkPlotList *list, const FkImage *image, uint16_t plotter, int16_t x, int16_t y)
{
  FkPlot *plot = plots->unused;
  if (__builtin_expect (plot == plots->pool + FK_MAX_PLOTS, false)) {
    plots->overflowed = true;
    return NULL;
  }
  plots->unused = plot + 1;
  plot->image = image;
  plot->plotter = plotter;
  plot->x = x;
  plot->y = y;
  *list->end = plot;
  list->end = &plot->next;
  return plot;
}

FK_INLINE bool
fk_plots_shows (const FkPlots *plots, int x, int y, int16_t width, int16_t height)
{
  return x < plots->view_width && y < plots->view_height && x > -width && y > -height;
}

/* Whether an image at this place is wholly in the view. */
FK_INLINE bool
fk_plots_is_whole (const FkPlots *plots, const FkImage *image, int x, int y)
{
  return (x | y) >= 0 && x + FK_TILE_SIZE * image->words <= plots->view_width
         && y + image->rows <= plots->view_height;
}

/* At any place, from the view's top left. Returns false if none of it shows. */
bool fk_plots_add_image (FkPlots *plots, FkPlotList *list, const FkImage *image, uint16_t plotter, int x,
                         int y);

/* A part of the map, in pixels, that has no foreground. The assembler loop reads it in this order. */
typedef struct {
  uint16_t left, right, top, bottom;
} FkUncovered;

/* Plots again the foreground that is over a priority: for one cell, or under an image in the view. If the
 * image's cells have none, they are put in `uncovered`, which may be NULL. */
void fk_plots_add_cover (FkPlots *plots, const FkPackTile *tile, uint16_t column, uint16_t row,
                         uint16_t priority);
void fk_plots_add_covers (FkPlots *plots, const FkImage *image, int16_t x, int16_t y, uint16_t priority,
                          FkUncovered *uncovered);

/* An animated tile has its covers from its steps. */
FK_INLINE bool
fk_tile_may_cover (const FkPackTile *tile)
{
  fk_probe_count (FK_WORK_COVER_PROBE, 1);
  return (fk_u16 (tile->animation) & fk_u16 (tile->cover)) != FK_NONE;
}

FK_INLINE const FkPackSprite *
fk_plots_sprite (const FkPlots *plots, uint16_t index)
{
  return (const void *) ((const uint8_t *) plots->sprites + fk_multiply (index, sizeof (FkPackSprite)));
}

FK_INLINE const FkPackFrame *
fk_plots_frame (const FkPlots *plots, uint16_t index)
{
  return (const void *) ((const uint8_t *) plots->frames + fk_multiply (index, sizeof (FkPackFrame)));
}

/* An image of the bank, which its mirror follows. */
FK_INLINE const FkImage *
fk_plots_image_pair (const FkPlots *plots, FkBe16 index)
{
  return (const void *) ((const uint8_t *) plots->images
                         + fk_multiply (fk_u16 (index), 2 * sizeof (FkImage)));
}

/* All of them as one list, in the order of drawing. */
FkPlot *fk_plots_end_frame (FkPlots *plots);
