/* All that can be seen of a preview's last frame, as plain data, which may come from another process. */
#pragma once

#include "preview/inspector.h"

typedef struct {
  FkPreviewState state;
  guint32 *pixels; /* the whole display, as 0xFFRRGGBB */
  FkSpriteChannels channels;
  GArray *sprites; /* FkSpriteUse */
  /* These are empty unless it was taken for the inspector. */
  GPtrArray *buffers; /* FkBufferPicture */
  char *listing;
} FkSnapshot;

FkSnapshot *fk_snapshot_take (FkPreview *preview, gboolean inspects);
void fk_snapshot_free (FkSnapshot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkSnapshot, fk_snapshot_free)
