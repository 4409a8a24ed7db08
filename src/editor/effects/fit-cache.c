#include "editor/effects/fit-cache.h"

void
fk_fit_cache_clear (FkFitCache *self)
{
  g_clear_pointer (&self->level, fk_record_unref);
}

gboolean
fk_fit_cache_find_effects (FkFitCache *self, FkSession *session, FkEffects *effects)
{
  FkDocument *document = fk_session_document (session);
  const FkLevel *level = fk_session_level (session);
  const FkTarget *target = fk_session_target (session);
  if (!target->has_copper)
    return FALSE;

  gboolean is_stale = self->level != level || self->revision != fk_document_revision (document);
  if (is_stale && !fk_document_in_gesture (document)) {
    fk_fit_cache_clear (self);
    self->level = fk_record_ref (level);
    self->revision = fk_document_revision (document);
    self->fits = fk_fit_level (document, level, target, TRUE, &self->fit, NULL, NULL);
  }
  if (self->fits)
    *effects = fk_effects_of (document, level, target, &self->fit);
  return self->fits;
}
