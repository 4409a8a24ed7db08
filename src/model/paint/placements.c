#include "model/paint/placements.h"

#include <glib/gi18n.h>

#include "base/report.h"
#include "model/art/edit.h"
#include "model/objects.h"
#include "model/rules/rules.h"

static const FkPlacement *
find_nth (FkDocument *document, const GArray *ids, guint n)
{
  return fk_document_find (document, FK_KIND_PLACEMENT, g_array_index (ids, FkId, n));
}

gboolean
fk_placements_check_room (FkDocument *document, FkId level, guint wanted, GError **error)
{
  if (fk_document_list (document, FK_KIND_PLACEMENT, level)->len + wanted > FK_MAX_OBJECTS)
    return fk_fail (error, FK_ERROR_LIMIT, _ ("A level holds at most %d objects. Delete some first."),
                    FK_MAX_OBJECTS);
  return TRUE;
}

/* Only what walks needs the ground. A bird, a coin or an emitter stays where it is put. */
static FkPoint
snap_object (FkDocument *document, FkId level, FkMotion motion, FkArea box, FkSnap snap)
{
  gboolean walks = fk_motion_info (motion)->falls;
  return fk_snap_box (document, level, box, snap == FK_SNAP_GROUND && !walks ? FK_SNAP_NONE : snap);
}

FkArea
fk_placement_box_at (FkDocument *document, FkId level, FkId type, FkPoint centre, FkSnap snap)
{
  FkResolved object = fk_resolve_type (document, fk_document_find (document, FK_KIND_OBJECT_TYPE, type));
  FkArea box = object.box;
  box.x = centre.x - box.width / 2;
  box.y = centre.y - box.height / 2;
  FkPoint corner = snap_object (document, level, object.motion, box, snap);
  return (FkArea){ corner.x, corner.y, box.width, box.height };
}

FkId
fk_placement_add (FkDocument *document, FkId level, FkId type, FkPoint centre, FkSnap snap, GError **error)
{
  if (!fk_placements_check_room (document, level, 1, error))
    return 0;

  FkArea box = fk_placement_box_at (document, level, type, centre, snap);
  FkPlacement *placement = fk_record_new (FK_KIND_PLACEMENT);
  placement->record.level = level;
  placement->type = type;
  placement->x = box.x;
  placement->y = box.y;
  return fk_edit_add (document, _ ("Place Object"), placement);
}

/* An object under the point itself comes before one that is only within reach. An area is not drawn, so it
 * comes after any object with a sprite, and after any smaller area. */
FkId
fk_placement_at (FkDocument *document, FkId level, FkPoint point, int reach)
{
  FkArea near = { point.x - reach, point.y - reach, 2 * reach + 1, 2 * reach + 1 };
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level);
  FkId found = 0;
  gint64 best = G_MININT64;
  for (guint i = 0; i < placements->len; i++) {
    FkResolved object = fk_resolve_placement (document, placements->pdata[i]);
    gint64 rank = object.sprite != NULL ? object.priority : -(gint64) object.box.width * object.box.height;
    if (fk_area_contains (object.box, point.x, point.y))
      rank += G_MAXINT64 / 2;
    if (rank >= best && fk_area_intersect (object.box, near).width > 0) {
      found = object.placement->record.id;
      best = rank;
    }
  }
  return found;
}

GArray *
fk_placements_in (FkDocument *document, FkId level, FkArea area)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (FkId));
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level);
  for (guint i = 0; i < placements->len; i++) {
    const FkPlacement *placement = placements->pdata[i];
    if (fk_area_intersect (fk_resolve_placement (document, placement).box, area).width > 0)
      g_array_append_val (ids, placement->record.id);
  }
  return ids;
}

static FkPoint
destination (FkDocument *document, const FkPlacement *placement, FkPoint by, FkSnap snap)
{
  FkResolved object = fk_resolve_placement (document, placement);
  FkArea box = object.box;
  box.x += by.x;
  box.y += by.y;
  return snap_object (document, placement->record.level, object.motion, box, snap);
}

void
fk_placements_move (FkDocument *document, const GArray *ids, FkPoint by, FkSnap snap)
{
  fk_document_begin (document, ngettext ("Move Object", "Move Objects", ids->len));
  for (guint i = 0; i < ids->len; i++) {
    const FkPlacement *placement = find_nth (document, ids, i);
    if (placement == NULL)
      continue;
    FkPoint to = destination (document, placement, by, snap);
    if (snap == FK_SNAP_GRID) {
      by = (FkPoint){ to.x - placement->x, to.y - placement->y };
      snap = FK_SNAP_NONE;
    }
    FkPlacement *moved = fk_record_copy (placement);
    moved->x = to.x;
    moved->y = to.y;
    fk_document_replace (document, moved);
  }
  fk_document_commit (document);
}

static gboolean
is_link (FkDocument *document, const FkPlacement *placement, const FkSetting *setting)
{
  const FkObjectType *type = fk_document_find (document, FK_KIND_OBJECT_TYPE, placement->type);
  const FkParameter *parameter = fk_object_type_find_parameter (type, setting->name);
  return parameter != NULL && parameter->kind == FK_PARAMETER_LINK;
}

/* Leads each link to where `new_ids` says. Those that it does not mention are kept, or else cleared. */
static void
relink (FkDocument *document, FkPlacement *placement, GHashTable *new_ids, gboolean keep_others)
{
  for (guint i = 0; i < placement->settings->len; i++) {
    FkSetting *setting = &g_array_index (placement->settings, FkSetting, i);
    gpointer target = NULL;
    if (is_link (document, placement, setting)
        && (g_hash_table_lookup_extended (new_ids, GINT_TO_POINTER (setting->value), NULL, &target)
            || !keep_others))
      setting->value = GPOINTER_TO_INT (target);
  }
}

void
fk_placements_clear_stray_links (FkDocument *document, const GArray *ids)
{
  for (guint i = 0; i < ids->len; i++) {
    FkPlacement *placement = fk_record_copy (find_nth (document, ids, i));
    for (guint j = 0; j < placement->settings->len; j++) {
      FkSetting *setting = fk_list_item (placement->settings, j);
      const FkRecord *target = fk_document_find (document, FK_KIND_PLACEMENT, (FkId) setting->value);
      if (is_link (document, placement, setting)
          && (target == NULL || target->level != placement->record.level))
        setting->value = 0;
    }
    fk_document_replace (document, placement);
  }
}

GPtrArray *
fk_placements_copy (FkDocument *document, const GArray *ids)
{
  g_autoptr (GHashTable) wanted = g_hash_table_new (NULL, NULL);
  FkId level = 0;
  for (guint i = 0; i < ids->len; i++) {
    const FkPlacement *placement = find_nth (document, ids, i);
    if (placement != NULL) {
      g_hash_table_add (wanted, (gpointer) placement);
      level = placement->record.level;
    }
  }

  GPtrArray *copied = g_ptr_array_new_with_free_func (fk_record_unref);
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level);
  for (guint i = 0; i < placements->len; i++)
    if (g_hash_table_contains (wanted, placements->pdata[i]))
      g_ptr_array_add (copied, fk_record_ref (placements->pdata[i]));
  return copied;
}

void
fk_placements_delete (FkDocument *document, const GArray *ids)
{
  g_autoptr (GPtrArray) doomed = fk_placements_copy (document, ids);
  if (doomed->len == 0)
    return;

  fk_document_begin (document, ngettext ("Delete Object", "Delete Objects", doomed->len));
  g_autoptr (GHashTable) gone = g_hash_table_new (NULL, NULL);
  for (guint i = doomed->len; i > 0; i--) {
    const FkRecord *record = doomed->pdata[i - 1];
    g_hash_table_insert (gone, GUINT_TO_POINTER (record->id), NULL);
    fk_document_remove (document, record);
  }

  const GPtrArray *rest =
      fk_document_list (document, FK_KIND_PLACEMENT, ((FkRecord *) doomed->pdata[0])->level);
  for (guint i = 0; i < rest->len; i++)
    if (((const FkPlacement *) rest->pdata[i])->settings->len > 0) {
      FkPlacement *placement = fk_record_copy (rest->pdata[i]);
      relink (document, placement, gone, TRUE);
      fk_document_replace (document, placement);
    }
  fk_document_commit (document);
}

static gboolean
has_type (FkDocument *document, const FkPlacement *placement)
{
  return fk_document_find (document, FK_KIND_OBJECT_TYPE, placement->type) != NULL;
}

FkArea
fk_placements_bounds (FkDocument *document, const GPtrArray *copied)
{
  FkArea bounds = { 0 };
  for (guint i = 0; i < copied->len; i++)
    if (has_type (document, copied->pdata[i]))
      bounds = fk_area_unite (bounds, fk_resolve_placement (document, copied->pdata[i]).box);
  return bounds;
}

/* Where each link should lead once `copied` is pasted: to a copy, or to an object that the level has. */
static GHashTable *
ids_after_pasting (FkDocument *document, FkId level, const GPtrArray *copied)
{
  GHashTable *new_ids = g_hash_table_new (NULL, NULL);
  const GPtrArray *present = fk_document_list (document, FK_KIND_PLACEMENT, level);
  for (guint i = 0; i < present->len; i++) {
    gpointer id = GUINT_TO_POINTER (((const FkRecord *) present->pdata[i])->id);
    g_hash_table_insert (new_ids, id, id);
  }
  FkId first = fk_document_next_id (document, FK_KIND_PLACEMENT);
  for (guint i = 0; i < copied->len; i++)
    g_hash_table_insert (new_ids, GUINT_TO_POINTER (((const FkRecord *) copied->pdata[i])->id),
                         GUINT_TO_POINTER (first + i));
  return new_ids;
}

GArray *
fk_placements_paste (FkDocument *document, FkId level, const GPtrArray *copied, FkPoint by, GError **error)
{
  if (!fk_placements_check_room (document, level, copied->len, error))
    return NULL;
  for (guint i = 0; i < copied->len; i++)
    if (!has_type (document, copied->pdata[i])) {
      fk_fail (error, FK_ERROR_NOT_FOUND,
               _ ("The type of a copied object has been deleted. Undo that first."));
      return NULL;
    }

  g_autoptr (GHashTable) new_ids = ids_after_pasting (document, level, copied);
  GArray *ids = g_array_sized_new (FALSE, FALSE, sizeof (FkId), copied->len);
  fk_document_begin (document, ngettext ("Paste Object", "Paste Objects", copied->len));
  for (guint i = 0; i < copied->len; i++) {
    FkPlacement *placement = fk_record_copy (copied->pdata[i]);
    placement->record = (FkRecord){ FK_KIND_PLACEMENT, 0, level };
    placement->x = fk_clamp_coordinate ((gint64) placement->x + by.x);
    placement->y = fk_clamp_coordinate ((gint64) placement->y + by.y);
    if (fk_document_find (document, FK_KIND_SPRITE, placement->sprite) == NULL)
      placement->sprite = 0;
    relink (document, placement, new_ids, FALSE);
    fk_rules_redirect (placement, FK_KIND_PLACEMENT, new_ids);
    FkId id = fk_document_add (document, placement);
    g_array_append_val (ids, id);
  }
  fk_document_commit (document);
  return ids;
}

GArray *
fk_placements_duplicate (FkDocument *document, const GArray *ids, FkPoint by, GError **error)
{
  g_autoptr (GPtrArray) copied = fk_placements_copy (document, ids);
  if (copied->len == 0)
    return g_array_new (FALSE, FALSE, sizeof (FkId));

  fk_document_begin (document, ngettext ("Duplicate Object", "Duplicate Objects", copied->len));
  GArray *copies =
      fk_placements_paste (document, ((const FkRecord *) copied->pdata[0])->level, copied, by, error);
  fk_document_commit (document);
  return copies;
}
