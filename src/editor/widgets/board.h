/* A board: a widget that its panel draws and that reports drags to it. In a scrolled window it stays the
 * size of the view, so it may stand for a picture of any size. Positions are the picture's. */
#pragma once

#include "editor/widgets/panel.h"
#include "editor/widgets/picture-area.h"

#define FK_TYPE_BOARD (fk_board_get_type ())
G_DECLARE_FINAL_TYPE (FkBoard, fk_board, FK, BOARD, GtkWidget)

/* Each takes the panel first, and all but `draw` are optional. */
typedef struct {
  void (*draw) (gpointer panel, cairo_t *cr, FkArea visible);
  void (*drag) (gpointer panel, const FkDrag *drag);
  const char *gesture; /* N_(): makes the edits of a drag one undo step of this name */
  char *(*explain) (gpointer panel, FkPoint at); /* a tooltip, or NULL for the board's own */
  void (*arrow) (gpointer panel, FkPoint by);    /* an arrow key */
  void (*zoom) (gpointer panel, int by);         /* Ctrl and the wheel */
  void (*double_click) (gpointer panel);
} FkBoardFuncs;

FkBoard *fk_board_new (gpointer panel, const FkBoardFuncs *funcs, const char *name, const char *tooltip);
/* The picture's size. The board is drawn again. */
void fk_board_set_size (FkBoard *self, int width, int height);
/* Has it drawn again on every tick while it is on screen. */
void fk_board_set_playing (FkBoard *self, gboolean playing);
/* Scrolls as little as will bring `area` into view. */
void fk_board_reveal (FkBoard *self, FkArea area);

/* Small text in the theme's colour, with its top left at x and y. */
void fk_board_write (FkBoard *self, cairo_t *cr, int x, int y, const char *text);
/* In the middle of the line's width, cut short if need be. */
void fk_board_write_centred (FkBoard *self, cairo_t *cr, FkArea line, const char *text);
/* In white on a dark tag, for writing over art. */
void fk_board_tag (FkBoard *self, cairo_t *cr, int x, int y, const char *text);
