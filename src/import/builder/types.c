/* Object types, learnt from the objects of each class. The first object gives a type its sprite, plotter,
 * priority and motion, and all of them together give it its parameters. */
#include <math.h>

#include "import/builder/build.h"
#include "import/values.h"
#include "model/art/types.h"

/* Text suits every kind but a link, so it is what a parameter falls back on. */
typedef struct {
  guint index;         /* among the type's parameters */
  gboolean settled;    /* its kind was stated, not learnt */
  GHashTable *choices; /* text to its index, from 1 */
  GPtrArray *added;    /* the choices that are still to be put in the parameter */
} ParameterDraft;

static const char *const reserved_names[] = {
  "plotter", "priority", "motion", "touch", "casts_shadow", NULL
};

static void
free_parameter_draft (ParameterDraft *draft)
{
  g_hash_table_unref (draft->choices);
  g_ptr_array_unref (draft->added);
  g_free (draft);
}

void
fk_type_draft_free (FkTypeDraft *draft)
{
  fk_record_unref (draft->type);
  g_hash_table_unref (draft->drafts);
  g_free (draft);
}

static ParameterDraft *
draft_parameter (FkTypeDraft *type, guint index, gboolean settled)
{
  const FkParameter *parameter = fk_list_item (type->type->parameters, index);
  ParameterDraft *draft = g_new (ParameterDraft, 1);
  *draft = (ParameterDraft){ index, settled, g_hash_table_new (g_str_hash, g_str_equal), g_ptr_array_new () };
  for (guint i = 0; parameter->choices[i] != NULL; i++) {
    g_ptr_array_add (draft->added, parameter->choices[i]);
    g_hash_table_insert (draft->choices, parameter->choices[i], GUINT_TO_POINTER (i + 1));
  }
  g_hash_table_insert (type->drafts, parameter->name, draft);
  return draft;
}

/* Takes `type`, which gets the next id if it has none. */
static FkTypeDraft *
draft_type (FkBuild *build, FkObjectType *type, gboolean stated)
{
  if (type->record.id == 0) {
    type->record.id = fk_document_next_id (build->document, FK_KIND_OBJECT_TYPE);
    fk_document_reserve_ids (build->document, FK_KIND_OBJECT_TYPE, type->record.id + 1);
  }

  FkTypeDraft *draft = g_new0 (FkTypeDraft, 1);
  draft->type = type;
  draft->stated = stated;
  draft->drafts =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) free_parameter_draft);
  for (guint i = 0; i < type->parameters->len; i++)
    draft_parameter (draft, i, TRUE);
  g_ptr_array_add (build->drafts, draft);
  g_hash_table_insert (build->types, type->name, draft);
  return draft;
}

static FkId
type_named_by (const FkBuild *build, const GArray *properties, const char *property)
{
  const char *name = fk_properties_find (properties, property);
  const FkTypeDraft *draft = name != NULL ? g_hash_table_lookup (build->types, name) : NULL;
  return draft != NULL ? draft->type->record.id : 0;
}

/* They were those of another project's records. */
static void
forget_ids (FkObjectType *type)
{
  for (guint i = 0; i < type->parameters->len; i++) {
    FkParameter *parameter = fk_list_item (type->parameters, i);
    if (fk_parameter_refers_to (parameter->kind) != FK_N_KINDS)
      parameter->value = 0;
  }
}

void
fk_build_stated_types (FkBuild *build)
{
  const GPtrArray *types = fk_document_list (build->document, FK_KIND_OBJECT_TYPE, 0);
  for (guint i = 0; i < types->len; i++)
    draft_type (build, fk_record_copy (types->pdata[i]), TRUE);

  g_autoptr (GPtrArray) exported = fk_split_fields (build->scene, build->scene->properties, "firkin.type");
  g_autofree FkObjectType **added = g_new0 (FkObjectType *, exported->len);
  for (guint i = 0; i < exported->len; i++) {
    g_autoptr (FkObjectType) type = fk_record_new (FK_KIND_OBJECT_TYPE);
    fk_apply_fields (build->scene, type, exported->pdata[i], "firkin.type");
    type->sprite = fk_build_find_exported_sprite (
        build->scene, fk_properties_find (exported->pdata[i], "firkin.type.sprite"));
    forget_ids (type);
    if (!g_hash_table_contains (build->types, type->name))
      added[i] = draft_type (build, g_steal_pointer (&type), TRUE)->type;
  }
  for (guint i = 0; i < exported->len; i++)
    if (added[i] != NULL) {
      added[i]->shot = type_named_by (build, exported->pdata[i], "firkin.type.shot");
      added[i]->explosion = type_named_by (build, exported->pdata[i], "firkin.type.explosion");
    }
}

static FkMotion
motion_of (const FkObjectType *type, const FkPlacement *placement)
{
  return (FkMotion) (placement->motion != FK_INHERIT ? placement->motion : type->motion);
}

static gboolean
is_setting (const FkSceneProperty *property)
{
  return *property->name != '\0' && !g_str_has_prefix (property->name, "firkin.")
         && fk_parse_name (property->name, reserved_names) < 0;
}

/* Whether the text can be had back from the word that a game would get, which "007" and "1e3" cannot. */
static gboolean
is_plain_integer (const char *text)
{
  gint64 number = 0;
  char spelt[sizeof "-32768"];
  if (!g_ascii_string_to_signed (text, 10, G_MININT16, G_MAXINT16, &number, NULL))
    return FALSE;
  g_snprintf (spelt, sizeof spelt, "%d", (int) number);
  return g_str_equal (spelt, text);
}

static FkParameterKind
kind_of (const FkSceneProperty *property)
{
  double number = 0;
  switch (property->kind) {
  case FK_PROPERTY_LINK:
    return FK_PARAMETER_LINK;
  case FK_PROPERTY_POINT:
    return FK_PARAMETER_POINT;
  case FK_PROPERTY_BOOLEAN:
    return FK_PARAMETER_BOOLEAN;
  case FK_PROPERTY_NUMBER:
    return property->choices == NULL
                   && (*property->value == '\0' || fk_parse_number (property->value, &number))
               ? FK_PARAMETER_INTEGER
               : FK_PARAMETER_CHOICE;
  case FK_PROPERTY_TEXT:
    return FK_PARAMETER_CHOICE;
  case FK_PROPERTY_UNTYPED:
    break;
  }
  if (g_ascii_strcasecmp (property->value, "true") == 0 || g_ascii_strcasecmp (property->value, "false") == 0)
    return FK_PARAMETER_BOOLEAN;
  return is_plain_integer (property->value) ? FK_PARAMETER_INTEGER : FK_PARAMETER_CHOICE;
}

static void
add_choice (ParameterDraft *draft, const char *text)
{
  g_ptr_array_add (draft->added, (gpointer) text);
  g_hash_table_insert (draft->choices, (gpointer) text, GUINT_TO_POINTER (draft->added->len));
}

/* A learnt choice starts with an empty one, for the objects that do not have it. */
static int
choose (ParameterDraft *draft, const char *text)
{
  if (draft->added->len == 0)
    add_choice (draft, "");
  if (!g_hash_table_contains (draft->choices, text))
    add_choice (draft, text);
  return GPOINTER_TO_INT (g_hash_table_lookup (draft->choices, text)) - 1;
}

/* In the enum's order, whichever values are used. One that is stored as numbers keeps those. */
static void
learn_enum (ParameterDraft *draft, const FkSceneProperty *property)
{
  for (guint i = 0; i < property->choices->len; i++)
    if (property->kind == FK_PROPERTY_NUMBER)
      add_choice (draft, property->choices->pdata[i]);
    else
      choose (draft, property->choices->pdata[i]);
}

static void
learn_parameter (FkTypeDraft *type, const FkSceneProperty *property)
{
  ParameterDraft *draft = g_hash_table_lookup (type->drafts, property->name);
  if (draft == NULL) {
    FkParameter *added = fk_list_append (type->type->parameters, &fk_parameter_schema);
    fk_set_text (&added->name, property->name);
    added->kind = (int) kind_of (property);
    draft = draft_parameter (type, type->type->parameters->len - 1, property->choices != NULL);
    if (property->choices != NULL)
      learn_enum (draft, property);
    else if (added->kind == FK_PARAMETER_CHOICE)
      choose (draft, "");
  }

  FkParameter *parameter = fk_list_item (type->type->parameters, draft->index);
  if (!draft->settled && parameter->kind != (int) kind_of (property))
    parameter->kind = FK_PARAMETER_CHOICE;
}

/* An empty value says nothing of a parameter, unless a class declares that. */
static void
learn_parameters (FkTypeDraft *type, const GArray *properties, FkMotion motion)
{
  for (guint i = 0; properties != NULL && i < properties->len; i++) {
    const FkSceneProperty *property = &g_array_index (properties, FkSceneProperty, i);
    if (is_setting (property) && (*property->value != '\0' || property->is_default)
        && fk_motion_find_parameter (motion, property->name) == NULL)
      learn_parameter (type, property);
  }
}

static void
learn_traits (FkObjectType *type, const FkSceneObject *object, const FkPlacement *placement)
{
  type->sprite = placement->sprite;
  type->plotter = placement->plotter != FK_INHERIT ? placement->plotter : type->plotter;
  type->priority = placement->priority != FK_INHERIT ? placement->priority : type->priority;
  type->motion = (int) motion_of (type, placement);

  const char *touch = fk_properties_find_label (object->properties, "touch");
  const char *shadow = fk_properties_find (object->properties, "casts_shadow");
  type->touch = (int) fk_motion_info (type->motion)->usual_touch;
  if (touch != NULL && fk_parse_name (touch, fk_touch_names) >= 0)
    type->touch = fk_parse_name (touch, fk_touch_names);
  if (shadow != NULL)
    fk_parse_boolean (shadow, &type->casts_shadow);
}

static void
check_traits (FkBuild *build, const FkObjectType *type, const FkSceneObject *object)
{
  const char *touch = fk_properties_find_label (object->properties, "touch");
  const char *shadow = fk_properties_find (object->properties, "casts_shadow");
  gboolean casts = FALSE;
  if (touch != NULL && fk_parse_name (touch, fk_touch_names) != type->touch)
    fk_notices_add (build->scene->notices,
                    _ ("All objects of type \"%s\" have touch=%s, so \"%s\" is left out."), type->name,
                    fk_touch_names[type->touch], touch);
  if (shadow != NULL && (!fk_parse_boolean (shadow, &casts) || casts != type->casts_shadow))
    fk_notices_add (build->scene->notices,
                    _ ("All objects of type \"%s\" cast a shadow or none does, so \"%s\" is left out."),
                    type->name, shadow);
}

FkTypeDraft *
fk_build_type_for (FkBuild *build, const FkSceneObject *object, const FkPlacement *placement)
{
  const FkSprite *sprite = fk_document_find (build->document, FK_KIND_SPRITE, placement->sprite);
  const char *name = *object->type != '\0' ? object->type : sprite != NULL ? sprite->name : "Object";
  FkTypeDraft *draft = g_hash_table_lookup (build->types, name);
  if (draft == NULL) {
    FkObjectType *type = fk_record_new (FK_KIND_OBJECT_TYPE);
    fk_set_text (&type->name, name);
    learn_traits (type, object, placement);
    draft = draft_type (build, type, FALSE);
    draft->defaults = object->defaults;
    learn_parameters (draft, object->defaults, (FkMotion) type->motion);
  }

  /* A placement can have a sprite that its type lacks, but not lack one that its type has. */
  if (!draft->stated && placement->sprite == 0)
    draft->type->sprite = 0;
  check_traits (build, draft->type, object);
  learn_parameters (draft, object->properties,
                    draft->stated || placement->motion != FK_INHERIT ? motion_of (draft->type, placement)
                                                                     : FK_MOTION_STILL);
  return draft;
}

static gboolean
parse_integer (FkBuild *build, const FkObjectType *type, const FkSceneProperty *property, int *value)
{
  double number = 0;
  if (!fk_parse_number (property->value, &number))
    return FALSE;
  *value = (int) CLAMP (round (number), G_MININT, G_MAXINT);
  if (*value != number)
    fk_notices_add (build->scene->notices,
                    _ ("Values of \"%s\" in type \"%s\" were rounded to whole numbers of 32 bits."),
                    property->name, type->name);
  return TRUE;
}

static gboolean
parse_link (const char *key, GHashTable *keys, int *value)
{
  const FkRecord *other = g_hash_table_lookup (keys, key);
  *value = other != NULL ? (int) other->id : 0;
  return other != NULL || g_str_equal (key, "0");
}

static gboolean
parse_parameter (FkBuild *build, FkTypeDraft *type, ParameterDraft *draft, const FkSceneProperty *property,
                 GHashTable *keys, FkPoint *value)
{
  const FkParameter *parameter = fk_list_item (type->type->parameters, draft->index);
  gboolean is_text = property->kind == FK_PROPERTY_TEXT || property->kind == FK_PROPERTY_UNTYPED;
  switch ((FkParameterKind) parameter->kind) {
  case FK_PARAMETER_BOOLEAN:
    if (fk_parse_boolean (property->value, &value->x))
      return TRUE;
    break;
  case FK_PARAMETER_CHOICE:
    if (draft->settled && property->kind == FK_PROPERTY_NUMBER)
      break;
    value->x = choose (draft, property->value);
    return TRUE;
  case FK_PARAMETER_POINT:
    return fk_parse_point (property->value, value);
  case FK_PARAMETER_LINK:
    return parse_link (property->value, keys, &value->x);
  case FK_PARAMETER_TEXT:
    value->x = 0;
    return TRUE;
  case FK_PARAMETER_FRACTION:
    return fk_parse_fraction (property->value, &value->x);
  case FK_PARAMETER_INTEGER:
    break;
  default:
    return FALSE;
  }
  if (is_text && !is_plain_integer (property->value)
      && parse_integer (build, type->type, property, &value->x))
    fk_notices_add (build->scene->notices,
                    _ ("The text \"%s\" became %d, because \"%s\" in type \"%s\" is a number."),
                    property->value, value->x, property->name, type->type->name);
  return parse_integer (build, type->type, property, &value->x);
}

static void
set_value (FkPlacement *placement, const char *name, FkPoint value, const char *text)
{
  FkSetting *setting = (FkSetting *) fk_placement_find_setting (placement, name);
  if (setting == NULL) {
    setting = fk_list_append (placement->settings, &fk_setting_schema);
    fk_set_text (&setting->name, name);
  }
  setting->value = value.x;
  setting->value_y = value.y;
  fk_set_text (&setting->text, text);
}

static gboolean
is_text_parameter (const FkTypeDraft *type, const ParameterDraft *draft)
{
  return draft != NULL
         && g_array_index (type->type->parameters, FkParameter, draft->index).kind == FK_PARAMETER_TEXT;
}

/* So that an object placed in Firkin has them too. A link's default is no object. */
static void
store_defaults (FkBuild *build, FkTypeDraft *type, GHashTable *keys)
{
  const GArray *defaults = g_steal_pointer (&type->defaults);
  for (guint i = 0; i < defaults->len; i++) {
    const FkSceneProperty *property = &g_array_index (defaults, FkSceneProperty, i);
    ParameterDraft *draft = g_hash_table_lookup (type->drafts, property->name);
    FkPoint value = { 0 };
    if (draft != NULL && property->kind != FK_PROPERTY_LINK
        && parse_parameter (build, type, draft, property, keys, &value))
      ((FkParameter *) fk_list_item (type->type->parameters, draft->index))->value = value.x;
  }
  type->has_defaults = TRUE;
}

/* An empty text is a value only where it takes the place of another. */
static gboolean
differs_from_type (const FkTypeDraft *type, const ParameterDraft *draft, const FkSceneProperty *property)
{
  const FkParameter *parameter = draft != NULL ? fk_list_item (type->type->parameters, draft->index) : NULL;
  if (parameter != NULL && property->is_default && type->has_defaults)
    return FALSE;
  return *property->value != '\0' || is_text_parameter (type, draft)
         || (parameter != NULL && parameter->kind == FK_PARAMETER_CHOICE && parameter->value != 0);
}

void
fk_build_settings (FkBuild *build, FkTypeDraft *type, const FkSceneObject *object, GHashTable *keys,
                   FkPlacement *placement)
{
  if (type->defaults != NULL)
    store_defaults (build, type, keys);
  for (guint i = 0; object->properties != NULL && i < object->properties->len; i++) {
    const FkSceneProperty *property = &g_array_index (object->properties, FkSceneProperty, i);
    const FkMotionParameter *of_motion =
        fk_motion_find_parameter (motion_of (type->type, placement), property->name);
    ParameterDraft *draft = of_motion == NULL ? g_hash_table_lookup (type->drafts, property->name) : NULL;
    FkPoint value = { of_motion != NULL && of_motion->choices != NULL
                          ? fk_parse_name (fk_property_label (property), of_motion->choices)
                          : -1 };
    if (!is_setting (property) || !differs_from_type (type, draft, property))
      continue;

    if (draft != NULL ? parse_parameter (build, type, draft, property, keys, &value)
                      : value.x >= 0 || parse_integer (build, type->type, property, &value.x))
      set_value (placement, of_motion != NULL ? of_motion->name : property->name, value,
                 is_text_parameter (type, draft) ? property->value : "");
    else if (property->kind == FK_PROPERTY_LINK)
      fk_notices_add (build->scene->notices,
                      _ ("Links named \"%s\" in type \"%s\" that lead out of their level are left out."),
                      property->name, type->type->name);
    else
      fk_notices_add (build->scene->notices,
                      _ ("The value \"%s\" does not suit \"%s\" in type \"%s\", and is left out."),
                      property->value, property->name, type->type->name);
  }
}

static void
store_choices (const ParameterDraft *draft, FkParameter *parameter)
{
  GStrv choices = g_new0 (char *, draft->added->len + 1);
  for (guint i = 0; i < draft->added->len; i++)
    choices[i] = g_strdup (draft->added->pdata[i]);
  g_strfreev (parameter->choices);
  parameter->choices = choices;
}

void
fk_build_finish_types (FkBuild *build)
{
  for (guint i = 0; i < build->drafts->len; i++) {
    const FkTypeDraft *draft = build->drafts->pdata[i];
    GHashTableIter parameters;
    gpointer parameter = NULL;
    g_hash_table_iter_init (&parameters, draft->drafts);
    while (g_hash_table_iter_next (&parameters, NULL, &parameter))
      store_choices (parameter,
                     fk_list_item (draft->type->parameters, ((const ParameterDraft *) parameter)->index));

    if (fk_document_find (build->document, FK_KIND_OBJECT_TYPE, draft->type->record.id) != NULL)
      fk_document_replace (build->document, fk_record_ref (draft->type));
    else
      fk_document_add (build->document, fk_record_ref (draft->type));
  }
}
