#include "model/art/types.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/report.h"
#include "model/art/edit.h"
#include "model/paint/placements.h"

FkId
fk_types_add (FkDocument *document, const char *name, FkId sprite)
{
  FkObjectType *type = fk_record_new (FK_KIND_OBJECT_TYPE);
  type->sprite = sprite;
  return fk_edit_add_named (document, _ ("Add Object Type"), type, name);
}

FkId
fk_types_duplicate (FkDocument *document, FkId type)
{
  FkObjectType *copy = fk_edit_copy (document, FK_KIND_OBJECT_TYPE, type);
  return copy != NULL ? fk_edit_add_named (document, _ ("Duplicate Object Type"), copy, copy->name) : 0;
}

static GArray *
placements_of (FkDocument *document, FkId type, const FkRecord *level)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (FkId));
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level->id);
  for (guint i = 0; i < placements->len; i++) {
    const FkPlacement *placement = placements->pdata[i];
    if (placement->type == type)
      g_array_append_val (ids, placement->record.id);
  }
  return ids;
}

guint
fk_types_count_placements (FkDocument *document, FkId type)
{
  guint count = 0;
  g_autoptr (GPtrArray) owners = fk_document_list_owners (document);
  for (guint i = 0; i < owners->len; i++) {
    g_autoptr (GArray) ids = placements_of (document, type, owners->pdata[i]);
    count += ids->len;
  }
  return count;
}

void
fk_types_delete (FkDocument *document, FkId type)
{
  fk_document_begin (document, _ ("Delete Object Type"));
  g_autoptr (GPtrArray) owners = fk_document_list_owners (document);
  for (guint i = 0; i < owners->len; i++) {
    g_autoptr (GArray) ids = placements_of (document, type, owners->pdata[i]);
    fk_placements_delete (document, ids);
  }
  fk_edit_redirect (document, FK_KIND_OBJECT_TYPE, type, 0);
  fk_edit_remove (document, _ ("Delete Object Type"), FK_KIND_OBJECT_TYPE, type);
  fk_document_commit (document);
}

void
fk_types_add_parameter (FkDocument *document, FkId type)
{
  FkObjectType *edited = fk_edit_copy (document, FK_KIND_OBJECT_TYPE, type);
  g_autoptr (GPtrArray) taken = g_ptr_array_new ();
  for (guint i = 0; i < edited->parameters->len; i++)
    g_ptr_array_add (taken, g_array_index (edited->parameters, FkParameter, i).name);
  g_autofree char *name = fk_distinct_name ("parameter", taken);
  FkParameter *added = fk_list_append (edited->parameters, &fk_parameter_schema);
  fk_set_text (&added->name, name);
  fk_edit_replace (document, _ ("Add Parameter"), edited);
}

static int
index_of_choice (const FkParameter *parameter, const char *text)
{
  for (int i = 0; parameter->choices[i] != NULL; i++)
    if (g_str_equal (parameter->choices[i], text))
      return i;
  return -1;
}

/* Where the choice's text stands now. One that has given way to a new text in a list of the same length
 * was renamed. */
static int
follow_choice (const FkParameter *before, const FkParameter *after, int choice)
{
  guint n_before = g_strv_length (before->choices);
  if ((guint) choice >= n_before)
    return -1;
  int found = index_of_choice (after, before->choices[choice]);
  if (found < 0 && g_strv_length (after->choices) == n_before
      && index_of_choice (before, after->choices[choice]) < 0)
    return choice;
  return found;
}

static gboolean
is_number (int kind)
{
  return kind == FK_PARAMETER_INTEGER || kind == FK_PARAMETER_BOOLEAN || kind == FK_PARAMETER_CHOICE;
}

gboolean
fk_parameter_convert (const FkParameter *before, const FkParameter *after, int *value)
{
  if (before->kind != after->kind && !(is_number (before->kind) && is_number (after->kind)))
    return FALSE;
  if (after->kind == FK_PARAMETER_BOOLEAN)
    *value = *value != 0;
  if (after->kind != FK_PARAMETER_CHOICE)
    return TRUE;
  if (before->kind == FK_PARAMETER_CHOICE)
    *value = follow_choice (before, after, *value);
  return (guint) *value < g_strv_length (after->choices);
}

static void
remove_setting (FkPlacement *placement, const FkSetting *setting)
{
  if (setting != NULL)
    fk_list_remove (placement->settings, &fk_setting_schema,
                    (guint) (setting - (const FkSetting *) placement->settings->data));
}

/* `after` is NULL for a parameter that goes. Its setting stays if the placement's motion still reads it. */
static void
carry_setting (FkPlacement *placement, FkMotion motion, const FkParameter *before, const FkParameter *after)
{
  if (after != NULL && !g_str_equal (before->name, after->name))
    remove_setting (placement, fk_placement_find_setting (placement, after->name));

  FkSetting *setting = (FkSetting *) fk_placement_find_setting (placement, before->name);
  if (after != NULL && fk_parameter_convert (before, after, &setting->value))
    fk_set_text (&setting->name, after->name);
  else if (after != NULL || fk_motion_find_parameter (motion, before->name) == NULL)
    remove_setting (placement, setting);
}

static void
rename_in_rules (gpointer owner, const char *from, const char *to)
{
  const GArray *rules = fk_record_rules (owner);
  for (guint i = 0; i < rules->len; i++) {
    const GArray *actions = g_array_index (rules, FkRule, i).actions;
    for (guint at = 0; at < actions->len; at++)
      if (g_str_equal (g_array_index (actions, FkAction, at).parameter, from))
        fk_set_text (&g_array_index (actions, FkAction, at).parameter, to);
  }
}

static void
carry_settings (FkDocument *document, FkId type, const FkParameter *before, const FkParameter *after)
{
  g_autoptr (GPtrArray) all = fk_document_list_all (document, FK_KIND_PLACEMENT);
  for (guint i = 0; i < all->len; i++) {
    const FkPlacement *placement = all->pdata[i];
    if (placement->type != type)
      continue;
    FkPlacement *copy = fk_record_copy (placement);
    if (fk_placement_find_setting (placement, before->name) != NULL)
      carry_setting (copy, fk_resolve_placement (document, placement).motion, before, after);
    if (after != NULL)
      rename_in_rules (copy, before->name, after->name);
    fk_document_replace (document, copy);
  }
}

static gboolean
check_parameter (const FkObjectType *type, guint index, const FkParameter *parameter, GError **error)
{
  const FkParameter *namesake = fk_object_type_find_parameter (type, parameter->name);
  if (*parameter->name == '\0')
    return fk_fail (error, FK_ERROR_INVALID, _ ("A parameter needs a name."));
  if (namesake != NULL && namesake != fk_list_item (type->parameters, index))
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("Type \"%s\" already has a parameter \"%s\". Choose another name."), type->name,
                    parameter->name);
  if (parameter->kind == FK_PARAMETER_INTEGER && parameter->min > parameter->max)
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("The range of \"%s\" runs from %d down to %d. Put the lower first."), parameter->name,
                    parameter->min, parameter->max);
  if (parameter->kind == FK_PARAMETER_CHOICE && parameter->choices[0] == NULL)
    return fk_fail (error, FK_ERROR_INVALID, _ ("\"%s\" needs at least one choice."), parameter->name);
  for (int i = 0; parameter->choices[i] != NULL; i++)
    if (index_of_choice (parameter, parameter->choices[i]) != i)
      return fk_fail (error, FK_ERROR_INVALID, _ ("\"%s\" lists the choice \"%s\" twice. Remove one."),
                      parameter->name, parameter->choices[i]);
  return TRUE;
}

/* The type's own value is carried over like a setting, unless the edit gave it a new one. */
static void
settle_value (const FkParameter *before, FkParameter *after)
{
  if (after->value == before->value && !fk_parameter_convert (before, after, &after->value))
    after->value = 0;
  if (after->kind == FK_PARAMETER_INTEGER)
    after->value = CLAMP (after->value, after->min, after->max);
  if (after->kind != FK_PARAMETER_POINT)
    after->value_y = 0;
  if (after->kind != FK_PARAMETER_TEXT)
    fk_set_text (&after->text, "");
}

gboolean
fk_types_set_parameter (FkDocument *document, FkId type, guint index, const FkParameter *parameter,
                        GError **error)
{
  g_autoptr (FkObjectType) old = fk_record_ref (fk_document_find (document, FK_KIND_OBJECT_TYPE, type));
  g_return_val_if_fail (index < old->parameters->len, FALSE);
  if (!check_parameter (old, index, parameter, error))
    return FALSE;

  const FkParameter *before = fk_list_item (old->parameters, index);
  FkObjectType *edited = fk_record_copy (old);
  settle_value (before, fk_list_set (edited->parameters, &fk_parameter_schema, index, parameter));
  fk_document_begin (document, _ ("Edit Parameter"));
  carry_settings (document, type, before, parameter);
  rename_in_rules (edited, before->name, parameter->name);
  fk_document_replace (document, edited);
  fk_document_commit (document);
  return TRUE;
}

void
fk_types_remove_parameter (FkDocument *document, FkId type, guint index)
{
  g_autoptr (FkObjectType) edited = fk_edit_copy (document, FK_KIND_OBJECT_TYPE, type);
  g_return_if_fail (index < edited->parameters->len);
  fk_document_begin (document, _ ("Remove Parameter"));
  carry_settings (document, type, fk_list_item (edited->parameters, index), NULL);
  fk_list_remove (edited->parameters, &fk_parameter_schema, index);
  fk_document_replace (document, g_steal_pointer (&edited));
  fk_document_commit (document);
}

static void
redirect_value (int *value, GHashTable *new_ids)
{
  gpointer new_id = g_hash_table_lookup (new_ids, GINT_TO_POINTER (*value));
  if (new_id != NULL)
    *value = GPOINTER_TO_INT (new_id);
}

static void
redirect_settings (FkDocument *document, FkId type, const char *name, GHashTable *new_ids)
{
  g_autoptr (GPtrArray) all = fk_document_list_all (document, FK_KIND_PLACEMENT);
  for (guint i = 0; i < all->len; i++) {
    const FkPlacement *placement = all->pdata[i];
    if (placement->type != type || fk_placement_find_setting (placement, name) == NULL)
      continue;
    FkPlacement *copy = fk_record_copy (placement);
    redirect_value (&((FkSetting *) fk_placement_find_setting (copy, name))->value, new_ids);
    fk_document_replace (document, copy);
  }
}

void
fk_parameters_redirect (FkDocument *document, FkParameterKind kind, GHashTable *new_ids)
{
  const GPtrArray *types = fk_document_list (document, FK_KIND_OBJECT_TYPE, 0);
  for (guint i = 0; i < types->len; i++) {
    FkObjectType *type = fk_record_copy (types->pdata[i]);
    for (guint at = 0; at < type->parameters->len; at++) {
      FkParameter *parameter = fk_list_item (type->parameters, at);
      if (parameter->kind != (int) kind)
        continue;
      redirect_value (&parameter->value, new_ids);
      redirect_settings (document, type->record.id, parameter->name, new_ids);
    }
    fk_document_replace (document, type);
  }
}

const FkMotionParameter *
fk_motion_find_parameter (FkMotion motion, const char *name)
{
  for (const FkMotionParameter *parameter = fk_motion_parameters (motion); parameter->name != NULL;
       parameter++)
    if (g_str_equal (parameter->name, name))
      return parameter;
  return NULL;
}

FkParameter
fk_parameter_of_motion (const FkMotionParameter *parameter, int value)
{
  static char *no_choices[] = { NULL };
  return (FkParameter){ .name = (char *) parameter->name,
                        .kind = parameter->choices != NULL ? FK_PARAMETER_CHOICE : FK_PARAMETER_INTEGER,
                        .min = parameter->min,
                        .max = parameter->max,
                        .choices = parameter->choices != NULL ? (GStrv) parameter->choices : no_choices,
                        .value = value,
                        .text = (char *) "" };
}

const char *
fk_parameter_choice_label (const FkParameter *parameter, guint choice)
{
  for (int motion = 0; motion < FK_N_MOTIONS; motion++) {
    const FkMotionParameter *built_in = fk_motion_find_parameter (motion, parameter->name);
    if (built_in != NULL && built_in->choices != NULL
        && g_strv_equal (built_in->choices, (const char *const *) parameter->choices))
      return _ (parameter->choices[choice]);
  }
  return parameter->choices[choice];
}

void
fk_types_set_motion_value (FkDocument *document, FkId type, const FkMotionParameter *parameter, int value)
{
  FkObjectType *edited = fk_edit_copy (document, FK_KIND_OBJECT_TYPE, type);
  guint index = 0;
  while (index < edited->parameters->len
         && !g_str_equal (g_array_index (edited->parameters, FkParameter, index).name, parameter->name))
    index++;
  FkParameter own = fk_parameter_of_motion (parameter, CLAMP (value, parameter->min, parameter->max));
  fk_list_set (edited->parameters, &fk_parameter_schema, index, &own);
  fk_edit_replace (document, _ ("Edit Motion"), edited);
}

GStrv
fk_choices_parse (const char *text)
{
  g_autoptr (GStrvBuilder) choices = g_strv_builder_new ();
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);
  for (char **part = parts; *part != NULL; part++)
    if (*g_strstrip (*part) != '\0')
      g_strv_builder_add (choices, *part);
  return g_strv_builder_end (choices);
}

static gboolean
parse_int (const char *text, int min, int max, int *value)
{
  gint64 number = 0;
  if (!g_ascii_string_to_signed (text, 10, min, max, &number, NULL))
    return FALSE;
  *value = (int) number;
  return TRUE;
}

static gboolean
parse_fraction (char *text, int *value)
{
  char *end = NULL;
  double parts = round (g_ascii_strtod (g_strdelimit (text, ",", '.'), &end) * FK_FRACTION_ONE);
  if (end == text || *end != '\0' || !(parts >= G_MININT16 && parts <= G_MAXINT16))
    return FALSE;
  *value = (int) parts;
  return TRUE;
}

char *
fk_fraction_print (int value)
{
  /* Three decimals tell every 1/256 from the next. */
  return g_strdup_printf ("%.6g", round (1000.0 * value / FK_FRACTION_ONE) / 1000);
}

gboolean
fk_parameter_parse (const FkParameter *parameter, const char *text, FkPoint *value, GError **error)
{
  g_autofree char *bare = g_strstrip (g_strdup (text));
  *value = (FkPoint){ 0 };
  if (parameter->kind == FK_PARAMETER_FRACTION)
    return parse_fraction (bare, &value->x)
           || fk_fail (error, FK_ERROR_INVALID,
                       _ ("\"%s\" takes a number from -128 to just under 128, and \"%s\" is not one."),
                       parameter->name, text);
  if (parameter->kind != FK_PARAMETER_POINT)
    return parse_int (bare, parameter->min, MAX (parameter->min, parameter->max), &value->x)
           || fk_fail (error, FK_ERROR_INVALID,
                       _ ("\"%s\" takes a whole number from %d to %d, and \"%s\" is not one."),
                       parameter->name, parameter->min, parameter->max, text);

  g_auto (GStrv) parts = g_regex_split_simple ("\\s*[,; ]\\s*", bare, 0, 0);
  return (g_strv_length (parts) == 2 && parse_int (parts[0], -FK_MAX_COORDINATE, FK_MAX_COORDINATE, &value->x)
          && parse_int (parts[1], -FK_MAX_COORDINATE, FK_MAX_COORDINATE, &value->y))
         || fk_fail (error, FK_ERROR_INVALID,
                     _ ("\"%s\" takes a point in pixels, such as \"320, 48\", and \"%s\" is not one."),
                     parameter->name, text);
}
