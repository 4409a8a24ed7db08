#include "pack/level-sprites.h"

#include <glib/gi18n.h>

#include "model/colour/usage.h"
#include "model/game-art.h"
#include "model/objects.h"

/* Until the end, needs are kept by sprite, since finding a sprite's index takes a search. */
static void
raise_need (GHashTable *needs, const FkSprite *sprite, FkSpriteNeed need)
{
  if (sprite != NULL && need > GPOINTER_TO_UINT (g_hash_table_lookup (needs, sprite)))
    g_hash_table_insert (needs, (gpointer) sprite, GUINT_TO_POINTER (need));
}

static gboolean
is_ever_mirrored (const FkResolved *object)
{
  return fk_motion_of (object)->turns || (object->placement != NULL && object->placement->mirrored);
}

static void
need_object (GHashTable *needs, FkResolved object, FkSpriteNeed at_least)
{
  raise_need (needs, object.sprite, is_ever_mirrored (&object) ? FK_NEED_MIRRORS : at_least);
}

guint8 *
fk_level_sprite_needs (FkDocument *document, const FkLevel *level)
{
  g_autoptr (GHashTable) needs = g_hash_table_new (NULL, NULL);
  /* A game may turn any object round. */
  FkSpriteNeed usual = level->listed_only ? FK_NEED_FRAMES : FK_NEED_MIRRORS;
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level->record.id);
  for (guint i = 0; i < placements->len; i++)
    need_object (needs, fk_resolve_placement (document, placements->pdata[i]), usual);
  need_object (needs, fk_resolve_hero (document, level), usual);

  g_autoptr (GPtrArray) listed = fk_level_listed_sprites (document, level);
  for (guint i = 0; i < listed->len; i++)
    raise_need (needs, listed->pdata[i], FK_NEED_MIRRORS);
  g_autoptr (GPtrArray) unlisted = fk_level_unlisted_sprites (document, level);
  for (guint i = 0; i < unlisted->len; i++)
    raise_need (needs, unlisted->pdata[i], FK_NEED_MIRRORS);

  const GPtrArray *sprites = fk_document_list (document, FK_KIND_SPRITE, 0);
  guint8 *by_index = g_new (guint8, sprites->len);
  for (guint i = 0; i < sprites->len; i++)
    by_index[i] = (guint8) GPOINTER_TO_UINT (g_hash_table_lookup (needs, sprites->pdata[i]));
  return by_index;
}

static void
notify_if_recoloured (const FkResolved *swarmed, const FkBakedLevel *level, FkNotices *notices)
{
  guint64 counts[FK_MAX_COLOURS] = { 0 };
  fk_usage_add_sprite (swarmed->sprite, 1, counts);
  for (int i = 0; i < FK_MAX_COLOURS; i++)
    if (counts[i] > 0 && level->fit.recoloured[i])
      fk_notices_add (notices,
                      _ ("In level \"%s\", a swarm of \"%s\" gets the nearest colours. List the type as the "
                         "level's game art to have its own count."),
                      level->level->name, swarmed->type->name);
}

guint8 *
fk_bank_sprite_needs (FkDocument *document, const FkPackOptions *options, const FkBanks *banks, guint bank,
                      FkNotices *notices)
{
  guint n_sprites = fk_document_list (document, FK_KIND_SPRITE, 0)->len;
  guint8 *needs = g_new0 (guint8, n_sprites + 1);
  const GPtrArray *types = fk_document_list (document, FK_KIND_OBJECT_TYPE, 0);
  for (guint i = 0; i < banks->levels->len; i++) {
    const FkBakedLevel *level = &g_array_index (banks->levels, FkBakedLevel, i);
    if (level->bank != bank)
      continue;
    for (guint sprite = 0; sprite < n_sprites; sprite++)
      needs[sprite] = MAX (needs[sprite], level->sprites[sprite]);

    for (guint k = 0; options->swarmed != NULL && k < options->swarmed->len; k++) {
      FkResolved object =
          fk_resolve_type (document, types->pdata[g_array_index (options->swarmed, guint, k)]);
      if (object.sprite == NULL)
        continue;
      needs[fk_document_index_of (document, object.sprite)] = FK_NEED_MIRRORS;
      notify_if_recoloured (&object, level, notices);
    }
  }
  return needs;
}
