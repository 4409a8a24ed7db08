#include "model/paint/links.h"

#include <glib/gi18n.h>

#include "model/art/edit.h"
#include "model/art/properties.h"
#include "model/paint/snap.h"

gboolean
fk_link_of (FkDocument *document, const FkResolved *object, guint index, FkLink *link)
{
  const FkParameter *parameter = fk_list_item (object->type->parameters, index);
  if (parameter->kind != FK_PARAMETER_LINK && parameter->kind != FK_PARAMETER_POINT)
    return FALSE;

  FkPoint value = fk_resolved_value (object, parameter);
  const FkPlacement *linked = fk_document_find (document, FK_KIND_PLACEMENT, (FkId) value.x);
  *link = (FkLink){ parameter };
  if (parameter->kind == FK_PARAMETER_POINT) {
    link->is_set = value.x != 0 || value.y != 0;
    link->target = (FkArea){ fk_clamp_coordinate (value.x), fk_clamp_coordinate (value.y) };
  } else if (linked != NULL && linked->record.level == object->placement->record.level) {
    link->is_set = TRUE;
    link->target = fk_resolve_placement (document, linked).box;
  }
  return TRUE;
}

static void
set_value (FkDocument *document, const char *label, FkId placement, const char *name, FkPoint value)
{
  g_autoptr (GArray) ids = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (FkId)), &placement, 1);
  fk_document_begin (document, label);
  fk_properties_set_parameter (document, ids, name, value);
  fk_document_commit (document);
}

void
fk_link_set (FkDocument *document, FkId placement, const char *name, FkId to)
{
  set_value (document, to != 0 ? _ ("Link Objects") : _ ("Remove Link"), placement, name,
             (FkPoint){ (int) to });
}

void
fk_link_set_point (FkDocument *document, FkId placement, const char *name, FkPoint to)
{
  set_value (document, _ ("Move Point"), placement, name,
             (FkPoint){ fk_clamp_coordinate (to.x), fk_clamp_coordinate (to.y) });
}

static const char *
link_to_use (FkDocument *document, const FkResolved *object)
{
  const char *name = NULL;
  for (guint i = 0; i < object->type->parameters->len; i++) {
    FkLink link;
    if (!fk_link_of (document, object, i, &link) || link.parameter->kind != FK_PARAMETER_LINK)
      continue;
    name = link.parameter->name;
    if (!link.is_set)
      break;
  }
  return name;
}

static const char *
add_link_parameter (FkDocument *document, const FkObjectType *type)
{
  g_autoptr (GPtrArray) taken = g_ptr_array_new ();
  for (guint i = 0; i < type->parameters->len; i++)
    g_ptr_array_add (taken, g_array_index (type->parameters, FkParameter, i).name);
  g_autofree char *name = fk_distinct_name ("link", taken);

  FkObjectType *edited = fk_record_copy (type);
  FkParameter *added = fk_list_append (edited->parameters, &fk_parameter_schema);
  fk_set_text (&added->name, name);
  added->kind = FK_PARAMETER_LINK;
  fk_document_replace (document, edited);
  return added->name;
}

gboolean
fk_link_objects (FkDocument *document, FkId from, FkId to)
{
  FkResolved object = fk_resolve_placement (document, fk_document_find (document, FK_KIND_PLACEMENT, from));
  const char *name = link_to_use (document, &object);
  fk_document_begin (document, _ ("Link Objects"));
  fk_link_set (document, from, name != NULL ? name : add_link_parameter (document, object.type), to);
  fk_document_commit (document);
  return name == NULL;
}
