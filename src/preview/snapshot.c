#include "preview/snapshot.h"

FkSnapshot *
fk_snapshot_take (FkPreview *preview, gboolean inspects)
{
  FkSnapshot *self = g_new (FkSnapshot, 1);
  self->state = fk_preview_get_state (preview);
  self->pixels = g_new (guint32, (gsize) self->state.display_width * (gsize) self->state.display_height);
  fk_preview_draw (preview, self->pixels, self->state.display_width);
  self->channels = fk_inspector_sprite_channels (preview);
  self->sprites = fk_inspector_list_sprites (preview);

  self->buffers = g_ptr_array_new_with_free_func ((GDestroyNotify) fk_buffer_picture_free);
  for (guint i = 0; inspects && i < fk_inspector_n_buffers (preview); i++)
    g_ptr_array_add (self->buffers, fk_inspector_draw_buffer (preview, i));
  self->listing = inspects ? fk_inspector_list_display (preview) : g_strdup ("");
  return self;
}

void
fk_snapshot_free (FkSnapshot *self)
{
  g_free (self->pixels);
  g_array_unref (self->sprites);
  g_ptr_array_unref (self->buffers);
  g_free (self->listing);
  g_free (self);
}
