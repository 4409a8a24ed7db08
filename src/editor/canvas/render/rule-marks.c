#include "editor/canvas/render/rule-marks.h"

#include "editor/drawing.h"
#include "model/rules/effects.h"

enum { MOST_MARKS = 200 };
/* Most things change these two, so they say nothing about what belongs together. */
enum { COMMON_COUNTERS = 1 << FK_COUNTER_SCORE | 1 << FK_COUNTER_ENERGY };

typedef struct {
  cairo_t *cr;
  const FkViewport *viewport;
  GtkWidget *canvas;
  FkDocument *document;
  const FkLevel *level;
  FkResolved selected;
  guint32 changed, tested; /* by the selected object */
  int n_drawn;
} Marker;

static gboolean
shows (const Marker *self, FkArea box)
{
  return fk_area_intersect (box, self->viewport->visible).width > 0;
}

static void
draw_arrow (Marker *self, FkArea from, FkArea to, FkColour colour)
{
  if (!shows (self, fk_area_unite (from, to)))
    return;
  fk_mark_arrow_between (self->cr, from, to, colour);
  self->n_drawn++;
}

static void
draw_effects (Marker *self, const FkResolved *object)
{
  g_auto (FkRuleEffects) effects = fk_rule_effects_of (self->document, self->level, object);
  for (guint i = 0; i < effects.objects->len; i++) {
    gconstpointer target =
        fk_document_find (self->document, FK_KIND_PLACEMENT, g_array_index (effects.objects, FkId, i));
    draw_arrow (self, object->box, fk_resolve_placement (self->document, target).box, FK_LINK_COLOUR);
  }
  if (object->placement != self->selected.placement && effects.tested & self->changed)
    draw_arrow (self, self->selected.box, object->box, FK_COUNTER_COLOUR);
  else if (object->placement != self->selected.placement && effects.changed & ~effects.tested & self->tested)
    draw_arrow (self, object->box, self->selected.box, FK_COUNTER_COLOUR);

  const FkLevel *destination = fk_document_find (self->document, FK_KIND_LEVEL, effects.destination);
  if (destination != NULL && self->viewport->zoom >= 1 && shows (self, object->box)) {
    g_autofree char *text = g_strconcat ("→ ", destination->name, NULL);
    fk_mark_tag (self->cr, object->box.x + object->box.width, object->box.y + object->box.height, text,
                 FK_LINK_COLOUR, self->canvas);
    self->n_drawn++;
  }
}

/* A counter that it both tests and changes, as a door does the keys, is one that it depends on. */
static void
note_selected (Marker *self, const GArray *ids)
{
  if (ids->len != 1)
    return;
  self->selected = fk_resolve_placement (
      self->document, fk_document_find (self->document, FK_KIND_PLACEMENT, g_array_index (ids, FkId, 0)));
  g_auto (FkRuleEffects) effects = fk_rule_effects_of (self->document, self->level, &self->selected);
  self->tested = effects.tested & ~COMMON_COUNTERS;
  self->changed = effects.changed & ~COMMON_COUNTERS & ~effects.tested;
}

void
fk_mark_rules (cairo_t *cr, const FkViewport *viewport, FkSession *session, GtkWidget *canvas)
{
  Marker self = { .cr = cr,
                  .viewport = viewport,
                  .canvas = canvas,
                  .document = fk_session_document (session),
                  .level = fk_session_level (session) };
  note_selected (&self, fk_session_selected_objects (session));
  const GPtrArray *placements = fk_document_list (self.document, FK_KIND_PLACEMENT, self.level->record.id);
  for (guint i = 0; i < placements->len && self.n_drawn < MOST_MARKS; i++) {
    const FkPlacement *placement = placements->pdata[i];
    const FkObjectType *type = fk_document_find (self.document, FK_KIND_OBJECT_TYPE, placement->type);
    if (placement->rules->len + type->rules->len == 0)
      continue;
    /* Thousands of coins may have their type's rule, and only those in view need be looked at. */
    FkResolved object = fk_resolve_placement (self.document, placement);
    if (placement->rules->len > 0 || (self.changed | self.tested) != 0 || shows (&self, object.box))
      draw_effects (&self, &object);
  }
}
