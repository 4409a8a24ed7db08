#include "editor/art/use-labels.h"

#include <glib/gi18n.h>

#include "editor/art/tile-display.h"
#include "model/art/edit.h"
#include "model/objects.h"

char *
fk_object_label (FkDocument *document, const FkPlacement *placement)
{
  const char *name =
      *placement->name != '\0' ? placement->name : fk_resolve_placement (document, placement).type->name;
  return g_strdup_printf (_ ("%s at %d, %d"), name, placement->x, placement->y);
}

static char *
owner_label (FkDocument *document, FkId owner)
{
  const FkPrefab *prefab = fk_document_find (document, FK_KIND_PREFAB, owner);
  if (prefab == NULL)
    return g_strdup (fk_edit_name_of (fk_document_find (document, FK_KIND_LEVEL, owner)));
  return prefab->slot != 0 ? g_strdup_printf (_ ("Stored stamp %d"), prefab->slot)
                           : g_strdup_printf (_ ("Prefab \"%s\""), prefab->name);
}

static char *
label_in_level (FkDocument *document, FkUse use)
{
  g_autofree char *owner = owner_label (document, use.level);
  gconstpointer user = fk_document_find (document, use.kind, use.id);
  if (use.kind == FK_KIND_LAYER)
    return g_strdup_printf (_ ("%s, layer \"%s\", cell %d,%d"), owner, ((const FkLayer *) user)->name,
                            use.cell.x, use.cell.y);
  if (use.kind != FK_KIND_PLACEMENT)
    return g_steal_pointer (&owner);

  g_autofree char *object = fk_object_label (document, user);
  /* Translators: a level, and an object in it. */
  return g_strdup_printf (_ ("%s, %s"), owner, object);
}

char *
fk_use_label (FkDocument *document, FkUse use)
{
  gconstpointer user = fk_document_find (document, use.kind, use.id);
  if (use.level != 0)
    return label_in_level (document, use);
  if (use.kind == FK_KIND_TERRAIN)
    return g_strdup_printf (_ ("Terrain set \"%s\""), fk_edit_name_of (user));
  if (use.kind == FK_KIND_OBJECT_TYPE)
    return g_strdup_printf (_ ("Object type \"%s\""), fk_edit_name_of (user));
  if (use.kind == FK_KIND_LEVEL)
    return g_strdup_printf (_ ("%s, game art or rules"), fk_edit_name_of (user));
  if (use.kind != FK_KIND_TILE)
    return g_strdup (_ ("The project"));
  g_autofree char *tile = fk_tile_title (user);
  return g_strdup_printf (_ ("%s, animation or rules"), tile);
}

char *
fk_use_group_label (FkDocument *document, FkUseGroup group)
{
  if (group.count == 1)
    return fk_use_label (document, group.first);
  g_autofree char *owner = owner_label (document, group.first.level);
  if (group.first.kind == FK_KIND_PLACEMENT)
    return g_strdup_printf (ngettext ("%s: %u object", "%s: %u objects", group.count), owner, group.count);
  const FkLayer *layer = fk_document_find (document, FK_KIND_LAYER, group.first.id);
  return g_strdup_printf (ngettext ("%s, layer \"%s\": %u cell", "%s, layer \"%s\": %u cells", group.count),
                          owner, layer->name, group.count);
}
