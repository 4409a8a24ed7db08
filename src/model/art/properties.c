#include "model/art/properties.h"

#include <glib/gi18n.h>

#include "model/art/edit.h"
#include "model/art/types.h"

/* Describes the object's parameter of that name, with the object's value. A motion's comes first. */
static gboolean
describe (const FkResolved *object, const char *name, FkSharedParameter *described)
{
  const FkMotionParameter *of_motion = fk_motion_find_parameter (object->motion, name);
  const FkParameter *of_type = fk_object_type_find_parameter (object->type, name);
  *described = (FkSharedParameter){ .own = fk_placement_find_setting (object->placement, name) != NULL };
  if (of_motion != NULL) {
    described->parameter = fk_parameter_of_motion (of_motion, fk_resolved_motion_value (object, of_motion));
    described->label = of_motion->label;
  } else if (of_type != NULL) {
    FkPoint value = fk_resolved_value (object, of_type);
    described->parameter = *of_type;
    described->parameter.value = value.x;
    described->parameter.value_y = value.y;
    described->parameter.text = (char *) fk_resolved_text (object, of_type);
  }
  return of_motion != NULL || of_type != NULL;
}

static void
carry_settings_to_type (FkDocument *document, const FkPlacement *old, FkPlacement *placement)
{
  FkResolved before = fk_resolve_placement (document, old);
  FkResolved after = fk_resolve_placement (document, placement);
  for (guint i = placement->settings->len; i-- > 0;) {
    FkSetting *setting = fk_list_item (placement->settings, i);
    FkSharedParameter was;
    FkSharedParameter is;
    if (!describe (&before, setting->name, &was) || !describe (&after, setting->name, &is)
        || !fk_parameter_convert (&was.parameter, &is.parameter, &setting->value))
      fk_list_remove (placement->settings, &fk_setting_schema, i);
  }
}

void
fk_properties_replace (FkDocument *document, FkPlacement *placement)
{
  const FkPlacement *old = fk_document_find (document, FK_KIND_PLACEMENT, placement->record.id);
  if (placement->type != old->type || placement->motion != old->motion)
    carry_settings_to_type (document, old, placement);
  fk_edit_replace (document, _ ("Edit Objects"), placement);
}

void
fk_properties_mirror (FkDocument *document, const GArray *placements)
{
  g_autoptr (GPtrArray) all = fk_edit_find_each (document, FK_KIND_PLACEMENT, placements);
  fk_document_begin (document, _ ("Edit Objects"));
  for (guint i = 0; i < all->len; i++) {
    FkPlacement *placement = fk_record_copy (all->pdata[i]);
    placement->mirrored = !((const FkPlacement *) all->pdata[0])->mirrored;
    fk_document_replace (document, placement);
  }
  fk_document_commit (document);
}

static void
add_described (GArray *shared, const FkResolved *object, const char *name)
{
  FkSharedParameter described;
  if (describe (object, name, &described))
    g_array_append_val (shared, described);
}

static void
add_parameters_of (GArray *shared, const FkResolved *object)
{
  for (const FkMotionParameter *each = fk_motion_parameters (object->motion); each->name != NULL; each++)
    add_described (shared, object, each->name);
  for (guint i = 0; i < object->type->parameters->len; i++) {
    const char *name = g_array_index (object->type->parameters, FkParameter, i).name;
    if (fk_motion_find_parameter (object->motion, name) == NULL)
      add_described (shared, object, name);
  }
}

static gboolean
share_with (FkSharedParameter *shared, const FkResolved *object)
{
  FkSharedParameter its;
  FkParameter *ours = &shared->parameter;
  if (!describe (object, ours->name, &its) || its.parameter.kind != ours->kind
      || !g_strv_equal ((const char **) its.parameter.choices, (const char **) ours->choices))
    return FALSE;
  shared->mixed |= its.parameter.value != ours->value || its.parameter.value_y != ours->value_y
                   || !g_str_equal (its.parameter.text, ours->text);
  shared->own |= its.own;
  return TRUE;
}

GArray *
fk_properties_shared_parameters (FkDocument *document, const GArray *placements)
{
  GArray *shared = g_array_new (FALSE, FALSE, sizeof (FkSharedParameter));
  g_autoptr (GPtrArray) all = fk_edit_find_each (document, FK_KIND_PLACEMENT, placements);
  for (guint i = 0; i < all->len; i++) {
    FkResolved object = fk_resolve_placement (document, all->pdata[i]);
    if (i == 0)
      add_parameters_of (shared, &object);
    for (guint at = shared->len; at-- > 0;)
      if (!share_with (fk_list_item (shared, at), &object))
        g_array_remove_index (shared, at);
  }
  return shared;
}

/* A link may only lead to an object of the same level. */
static gboolean
can_take (FkDocument *document, const FkPlacement *placement, const char *name, int value)
{
  FkResolved object = fk_resolve_placement (document, placement);
  FkSharedParameter described;
  if (!describe (&object, name, &described))
    return FALSE;
  if (described.parameter.kind != FK_PARAMETER_LINK || value == 0)
    return TRUE;
  const FkRecord *linked = fk_document_find (document, FK_KIND_PLACEMENT, (FkId) value);
  return linked != NULL && linked->level == placement->record.level;
}

/* `value` is NULL to take the setting away. */
static void
change_setting (FkDocument *document, const GArray *placements, const char *name, const FkSetting *value)
{
  g_autoptr (GPtrArray) all = fk_edit_find_each (document, FK_KIND_PLACEMENT, placements);
  g_autofree char *own_name = g_strdup (name);
  fk_document_begin (document, _ ("Edit Objects"));
  for (guint i = 0; i < all->len; i++) {
    FkPlacement *placement = fk_record_copy (all->pdata[i]);
    guint at = 0;
    while (at < placement->settings->len
           && !g_str_equal (g_array_index (placement->settings, FkSetting, at).name, own_name))
      at++;
    if (value == NULL && at < placement->settings->len)
      fk_list_remove (placement->settings, &fk_setting_schema, at);
    else if (value != NULL && can_take (document, placement, own_name, value->value))
      fk_list_set (placement->settings, &fk_setting_schema, at,
                   &(FkSetting){ own_name, value->value, value->value_y, value->text });
    fk_document_replace (document, placement);
  }
  fk_document_commit (document);
}

void
fk_properties_set_parameter (FkDocument *document, const GArray *placements, const char *name, FkPoint value)
{
  change_setting (document, placements, name, &(FkSetting){ .value = value.x, .value_y = value.y });
}

void
fk_properties_set_text (FkDocument *document, const GArray *placements, const char *name, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  change_setting (document, placements, name, &(FkSetting){ .text = valid });
}

void
fk_properties_reset_parameter (FkDocument *document, const GArray *placements, const char *name)
{
  change_setting (document, placements, name, NULL);
}
