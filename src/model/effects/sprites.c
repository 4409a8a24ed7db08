/* What the hardware sprites show: objects that suit them, and stars. */
#include "model/colour/reduce.h"
#include "model/effects.h"
#include "model/objects.h"

static gboolean
has_entry (guint32 entries, int entry)
{
  return entry <= FK_LAST_SPRITE_COLOUR && entries >> entry & 1;
}

FkSpriteFit
fk_sprite_fit_hardware (const FkSprite *sprite, const FkFit *fit, guint32 entries)
{
  FkSpriteFit result = { .stray_colour = -1 };
  for (guint i = 0; i < sprite->frames->len; i++) {
    const FkPicture *picture = g_array_index (sprite->frames, FkFrame, i).picture;
    const FkPixel *end = picture->pixels + (gsize) picture->width * (gsize) picture->height;
    result.width = MAX (result.width, picture->width);
    for (const FkPixel *pixel = picture->pixels; pixel < end && result.stray_colour < 0; pixel++)
      if (*pixel != FK_CLEAR && !has_entry (entries, fit->index[*pixel]))
        result.stray_colour = *pixel;
  }
  result.suits = entries != 0 && result.width <= FK_TILE_SIZE && result.stray_colour < 0;
  return result;
}

gboolean
fk_sprite_suits_hardware (const FkSprite *sprite, const FkFit *fit)
{
  return fk_sprite_fit_hardware (sprite, fit, fit->sprite_entries).suits;
}

/* Each sprite is judged once, and then added to `unsuitable`. */
static gboolean
prefers_hardware (FkResolved object, const FkFit *fit, GHashTable *unsuitable)
{
  if (object.type == NULL || !object.type->prefers_hardware)
    return FALSE;
  return fit == NULL || object.sprite == NULL
         || (g_hash_table_add (unsuitable, (gpointer) object.sprite)
             && fk_sprite_suits_hardware (object.sprite, fit));
}

gboolean
fk_any_object_prefers_hardware (FkDocument *document, const FkLevel *level, const FkFit *fit)
{
  if (!fk_any_type_prefers_hardware (document))
    return FALSE;
  g_autoptr (GHashTable) unsuitable = g_hash_table_new (NULL, NULL);
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level->record.id);
  for (guint i = 0; i < placements->len; i++)
    if (prefers_hardware (fk_resolve_placement (document, placements->pdata[i]), fit, unsuitable))
      return TRUE;
  return prefers_hardware (fk_resolve_hero (document, level), fit, unsuitable);
}

static void
note_plain_object (GHashTable *types, FkResolved object)
{
  if (object.sprite != NULL && object.type != NULL && !object.type->prefers_hardware
      && object.plotter == FK_PLOTTER_NORMAL)
    g_hash_table_insert (types, (gpointer) object.type, (gpointer) object.sprite);
}

GPtrArray *
fk_types_suiting_hardware (FkDocument *document, const FkLevel *level, const FkFit *fit)
{
  g_autoptr (GHashTable) sprites = g_hash_table_new (NULL, NULL);
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level->record.id);
  for (guint i = 0; i < placements->len; i++)
    note_plain_object (sprites, fk_resolve_placement (document, placements->pdata[i]));
  note_plain_object (sprites, fk_resolve_hero (document, level));

  guint32 entries = fk_fit_find_sprite_entries (fit, level);
  const GPtrArray *types = fk_document_list (document, FK_KIND_OBJECT_TYPE, 0);
  GPtrArray *suiting = g_ptr_array_new ();
  for (guint i = 0; i < types->len; i++) {
    const FkSprite *sprite = g_hash_table_lookup (sprites, types->pdata[i]);
    if (sprite != NULL && fk_sprite_fit_hardware (sprite, fit, entries).suits)
      g_ptr_array_add (suiting, types->pdata[i]);
  }
  return suiting;
}

void
fk_sprite_extremes (const FkFit *fit, int *lightest, int *darkest)
{
  fk_find_extremes (fit->colours, FK_FIRST_SPRITE_COLOUR, FK_LAST_SPRITE_COLOUR, lightest, darkest);
}

FkStar
fk_effects_star (const FkEffects *effects, int number)
{
  guint32 hash = (guint32) (number + 1) * 0x9e3779b1U;
  hash = (hash ^ hash >> 15) * 0x85ebca6bU;
  int slowness = 1 + (int) (hash >> 28) % 3;
  return (FkStar){ (int) (hash >> 12 & 0xffff) % effects->view.width,
                   number * effects->view.height / effects->n_stars, slowness,
                   FK_FIRST_SPRITE_COLOUR + 4 * effects->n_pairs + 3 - slowness };
}
