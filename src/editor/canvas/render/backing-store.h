/* A widget's picture, kept in squares. The widget draws all of itself, clipped to what may have changed. The
 * toolkit is handed only the squares that came out differently, so it repaints a small part of the window. */
#pragma once

#include <gtk/gtk.h>

typedef struct FkBackingStore FkBackingStore;

FkBackingStore *fk_backing_store_new (void);
void fk_backing_store_free (FkBackingStore *self);

/* A picture of the widget's size to draw on, which is clear and unclipped wherever `damage` is, in the
 * widget's pixels. NULL is everywhere. */
cairo_t *fk_backing_store_begin (FkBackingStore *self, GtkWidget *widget, const cairo_region_t *damage);
/* Takes `cr`. */
void fk_backing_store_end (FkBackingStore *self, cairo_t *cr, GtkSnapshot *snapshot);
