/* A drawing area that can scroll and that reports drags. In a scrolled window it stays the size of the view,
 * so its picture may be of any size. Positions are the picture's. It is drawn again after each input signal.
 *
 *   "content-width", "content-height"   the picture's size
 *   "playing"                           it is drawn again on every tick while it is on the screen
 *   "session"                           if set, it rests while there is no palette to draw in
 *   "gesture"                           with a session, makes the edits of a drag one undo step of this name
 *
 *   "draw" (cairo_t *, const FkArea *visible)
 *   "resize"                            emitted during layout, so it may set only this area's content size
 *   "drag" (const FkDrag *)             with the left or the right button; a click is a drag too
 *   "activate"                          a double click, or Enter
 *   "move-cursor" (int x, int y)        an arrow key
 *   "zoom" (int by)                     Ctrl and the wheel
 *   "describe" (const FkPoint *)        returns a tooltip for that place, or NULL for the widget's own */
#pragma once

#include "editor/drawing.h"
#include "editor/session.h"

#define FK_TYPE_PICTURE_AREA (fk_picture_area_get_type ())
G_DECLARE_FINAL_TYPE (FkPictureArea, fk_picture_area, FK, PICTURE_AREA, GtkWidget)

typedef enum { FK_DRAG_BEGIN, FK_DRAG_MOVE, FK_DRAG_END } FkDragPhase;

typedef struct {
  FkDragPhase phase;
  FkPoint start, previous, at;
  gboolean secondary; /* the right button */
  gboolean shift, control;
} FkDrag;

/* It is also drawn again. */
void fk_picture_area_set_content_size (FkPictureArea *self, int width, int height);
void fk_picture_area_set_playing (FkPictureArea *self, gboolean playing);
/* Scrolls as little as will bring `area` into view. */
void fk_picture_area_reveal (FkPictureArea *self, FkArea area);
/* The part of the picture that is in view. */
FkArea fk_picture_area_visible (FkPictureArea *self);

/* The tick, of 1/50 second, that what is playing should show. */
guint64 fk_current_tick (void);
