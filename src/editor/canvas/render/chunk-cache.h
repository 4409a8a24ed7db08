/* The composed level, kept in chunks, so that scrolling, painting and animation compose only the chunks that
 * they bring in or touch. It follows a session's document by itself. */
#pragma once

#include "editor/canvas/render/composer.h"
#include "editor/session.h"

#define FK_TYPE_CHUNK_CACHE (fk_chunk_cache_get_type ())
G_DECLARE_FINAL_TYPE (FkChunkCache, fk_chunk_cache, FK, CHUNK_CACHE, GObject)

/* `clock` gives the microseconds by which it paces itself. */
FkChunkCache *fk_chunk_cache_new (FkSession *session, gint64 (*clock) (void));
/* Borrows `pending`, which may be NULL, until the next call. */
void fk_chunk_cache_set_pending (FkChunkCache *self, const FkPatch *pending, FkId layer);
/* Returns whether it should be drawn again. */
gboolean fk_chunk_cache_set_tick (FkChunkCache *self, guint64 tick);
gboolean fk_chunk_cache_is_animated (FkChunkCache *self); /* as last composed */

/* One frame's work, after which all of `visible` (in map pixels) has a picture. Returns FALSE if some of that
 * is still old or rough, and needs another frame. The scene's own pending patch is not used. The cells that
 * now look different are added to `changed`, unless that is NULL. */
gboolean fk_chunk_cache_compose (FkChunkCache *self, const FkScene *scene, FkArea visible,
                                 cairo_region_t *changed);
/* The units of `cr` are map pixels. */
void fk_chunk_cache_draw (FkChunkCache *self, cairo_t *cr);
