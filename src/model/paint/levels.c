#include "model/paint/levels.h"

#include <glib/gi18n.h>

#include "base/report.h"
#include "model/art/edit.h"
#include "model/paint/ground-kit.h"
#include "model/paint/layers.h"
#include "model/paint/placements.h"
#include "model/paint/splice.h"
#include "model/rules/rules.h"

static const FkLevel *
find_level (FkDocument *document, FkId level)
{
  return fk_document_find (document, FK_KIND_LEVEL, level);
}

static int
count_layers (FkDocument *document, FkId level)
{
  return (int) fk_document_list (document, FK_KIND_LAYER, level)->len;
}

/* A level to start from: the last one's settings, or else the first palette. NULL without either. */
static FkLevel *
level_like_the_last (FkDocument *document)
{
  const GPtrArray *levels = fk_document_list (document, FK_KIND_LEVEL, 0);
  if (levels->len > 0)
    return fk_record_copy (levels->pdata[levels->len - 1]);

  const GPtrArray *palettes = fk_document_list (document, FK_KIND_PALETTE, 0);
  if (palettes->len == 0)
    return NULL;
  FkLevel *level = fk_record_new (FK_KIND_LEVEL);
  level->palette = ((const FkRecord *) palettes->pdata[0])->id;
  return level;
}

FkId
fk_level_add (FkDocument *document, const char *name, int width, int height, GError **error)
{
  if (!fk_level_check_size (width, height, error) || !fk_layers_check_room (document, width * height, error))
    return 0;
  FkLevel *level = level_like_the_last (document);
  if (level == NULL) {
    fk_fail (error, FK_ERROR_NOT_FOUND,
             _ ("A level needs a palette, and the project has none. Import one first."));
    return 0;
  }

  fk_list_clear (level->rules, &fk_rule_schema);
  level->has_hero = TRUE;
  /* On the floor of the ring, once it has one. */
  level->width = width;
  level->height = height;
  level->start_x = MIN (2 * FK_RING_DEPTH * FK_TILE_SIZE, width * FK_TILE_SIZE / 2);
  level->start_y = (height > 2 * FK_RING_DEPTH ? height - FK_RING_DEPTH : height) * FK_TILE_SIZE;

  g_autofree char *numbered =
      g_strdup_printf ("Level %u", fk_document_list (document, FK_KIND_LEVEL, 0)->len + 1);
  fk_document_begin (document, _ ("Add Level"));
  FkId id = fk_edit_add_named (document, "", level, name != NULL && name[0] != '\0' ? name : numbered);
  fk_layer_add (document, id, 0, NULL, NULL);
  fk_document_commit (document);
  return id;
}

static void
copy_members (FkDocument *document, FkKind kind, FkId from, FkId to)
{
  const GPtrArray *members = fk_document_list (document, kind, from);
  for (guint i = 0; i < members->len; i++) {
    FkRecord *copy = fk_record_copy (members->pdata[i]);
    *copy = (FkRecord){ kind, 0, to };
    if (kind == FK_KIND_LAYER) {
      FkLayer *layer = (FkLayer *) copy;
      g_autoptr (FkGrid) shared = layer->grid;
      layer->sheet = 0; /* only the original follows its picture */
      layer->grid = fk_grid_crop (shared, (FkArea){ 0, 0, shared->width, shared->height });
    }
    fk_document_add (document, copy);
  }
}

/* The copy's own rules then act on its own objects. */
static void
copy_placements (FkDocument *document, FkId from, FkId to)
{
  const GPtrArray *originals = fk_document_list (document, FK_KIND_PLACEMENT, from);
  g_autoptr (GArray) copies = fk_placements_paste (document, to, originals, (FkPoint){ 0 }, NULL);
  g_autoptr (GHashTable) new_ids = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < copies->len; i++)
    g_hash_table_insert (new_ids, GUINT_TO_POINTER (((const FkRecord *) originals->pdata[i])->id),
                         GUINT_TO_POINTER (g_array_index (copies, FkId, i)));
  FkLevel *level = fk_edit_copy (document, FK_KIND_LEVEL, to);
  fk_rules_redirect (level, FK_KIND_PLACEMENT, new_ids);
  fk_document_replace (document, level);
}

FkId
fk_level_copy (FkDocument *document, FkId level, GError **error)
{
  const FkLevel *original = find_level (document, level);
  if (!fk_layers_check_room (document, count_layers (document, level) * original->width * original->height,
                             error))
    return 0;

  fk_document_begin (document, _ ("Duplicate Level"));
  FkId copy = fk_edit_add_named (document, "", fk_record_copy (original), original->name);
  fk_level_reorder (document, copy, fk_document_index_of (document, original) + 1);
  copy_members (document, FK_KIND_LAYER, level, copy);
  copy_members (document, FK_KIND_DISMISSAL, level, copy);
  copy_placements (document, level, copy);
  fk_document_commit (document);
  return copy;
}

gboolean
fk_level_rename (FkDocument *document, FkId level, const char *name, GError **error)
{
  g_autofree char *stripped = g_strstrip (g_strdup (name));
  if (stripped[0] == '\0')
    return fk_fail (error, FK_ERROR_INVALID, _ ("A level needs a name. Type one."));
  const GPtrArray *levels = fk_document_list (document, FK_KIND_LEVEL, 0);
  for (guint i = 0; i < levels->len; i++) {
    const FkLevel *other = levels->pdata[i];
    if (other->record.id != level && g_str_equal (other->name, stripped))
      return fk_fail (error, FK_ERROR_INVALID, _ ("Another level is called \"%s\". Choose a different name."),
                      stripped);
  }

  FkLevel *renamed = fk_edit_copy (document, FK_KIND_LEVEL, level);
  fk_set_text (&renamed->name, stripped);
  fk_edit_replace (document, _ ("Rename Level"), renamed);
  return TRUE;
}

void
fk_level_reorder (FkDocument *document, FkId level, guint index)
{
  fk_document_begin (document, _ ("Reorder Levels"));
  fk_document_move (document, find_level (document, level), index);
  fk_document_commit (document);
}

gboolean
fk_level_delete (FkDocument *document, FkId level, GError **error)
{
  if (fk_document_list (document, FK_KIND_LEVEL, 0)->len == 1)
    return fk_fail (error, FK_ERROR_LIMIT, _ ("\"%s\" is the only level. Add another before deleting it."),
                    find_level (document, level)->name);
  fk_edit_remove (document, _ ("Delete Level"), FK_KIND_LEVEL, level);
  return TRUE;
}

void
fk_level_set_start (FkDocument *document, FkId level, FkPoint feet, FkSnap snap)
{
  FkPoint start = fk_snap_box (document, level, (FkArea){ feet.x, feet.y }, snap);
  FkLevel *moved = fk_edit_copy (document, FK_KIND_LEVEL, level);
  moved->start_x = CLAMP (start.x, 0, moved->width * FK_TILE_SIZE - 1);
  moved->start_y = CLAMP (start.y, 0, moved->height * FK_TILE_SIZE);
  fk_edit_replace (document, _ ("Move Start"), moved);
}

gboolean
fk_level_resize (FkDocument *document, FkId level, int width, int height, FkAnchor anchor, GError **error)
{
  if (!fk_level_check_size (width, height, error))
    return FALSE;
  const FkLevel *old = find_level (document, level);
  FkArea kept = { .x = (old->width - width) * (int) (anchor % 3) / 2,
                  .y = (old->height - height) * (int) (anchor / 3) / 2,
                  .width = width,
                  .height = height };
  return fk_level_reframe (document, level, kept, error);
}

static FkCell
solid_cell (const FkPaintContext *context, FkCell wanted)
{
  FkDocument *document = context->document;
  const FkTile *tile = fk_document_find (document, FK_KIND_TILE, fk_cell_tile (wanted));
  if (tile != NULL && fk_surface_is_solid ((FkSurface) tile->surface))
    return wanted;

  /* The first solid tile often has grass on top, which makes a poor wall. */
  g_autoptr (FkGroundKit) kit = fk_ground_kit_new (context, NULL);
  if (kit->filling != 0)
    return kit->filling;

  const GPtrArray *tiles = fk_document_list (document, FK_KIND_TILE, 0);
  for (guint i = 0; i < tiles->len; i++) {
    tile = tiles->pdata[i];
    if (fk_surface_is_solid ((FkSurface) tile->surface))
      return tile->record.id;
  }
  return 0;
}

gboolean
fk_level_add_ring (FkDocument *document, FkId layer, FkCell cell, GError **error)
{
  FkPaintContext context = { document, layer };
  FkCell solid = solid_cell (&context, cell);
  if (solid == 0)
    return fk_fail (error, FK_ERROR_NOT_FOUND,
                    _ ("The ring needs a solid tile. Give a tile the surface $000F."));

  const FkLayer *painted = fk_document_find (document, FK_KIND_LAYER, layer);
  if (!fk_layer_has_surfaces (painted))
    return fk_fail (error, FK_ERROR_UNSUPPORTED,
                    _ ("Layer \"%s\" is hidden, a guide or parallax, so a ring there would block nothing. "
                       "Choose another."),
                    painted->name);

  const FkLevel *level = find_level (document, painted->record.level);
  FkArea inner = { FK_RING_DEPTH, FK_RING_DEPTH, level->width - 2 * FK_RING_DEPTH,
                   level->height - 2 * FK_RING_DEPTH };
  FkProfiles profiles;
  fk_profiles_init (&profiles, document);
  g_autoptr (FkGrid) ring = fk_grid_new (level->width, level->height);
  for (int y = 0; y < level->height; y++)
    for (int x = 0; x < level->width; x++)
      if (!fk_area_contains (inner, x, y)
          && !fk_surface_is_solid (fk_surface_at (document, &profiles, level, x, y)))
        FK_CELL_AT (ring, x, y) = solid;

  g_autoptr (FkPatch) patch = fk_patch_new_from_grid (&context, ring, (FkPoint){ 0 });
  return fk_patch_apply (patch, &context, _ ("Add Blocking Ring"), error);
}
