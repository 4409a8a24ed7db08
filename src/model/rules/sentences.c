#include "model/rules/sentences.h"

#include <glib/gi18n.h>

#include "model/art/edit.h"

static char *
quote (const char *text)
{
  /* Translators: a name or a text in a rule's sentence. */
  return g_strdup_printf (C_ ("rule", "\"%s\""), text);
}

/* A placement without a name goes by its type's, and a tile by its number. */
static char *
name_of (FkDocument *document, const FkRecord *record)
{
  const char *name = fk_edit_name_of (record);
  if (*name == '\0' && record->kind == FK_KIND_PLACEMENT)
    return name_of (document,
                    fk_document_find (document, FK_KIND_OBJECT_TYPE, ((const FkPlacement *) record)->type));
  return *name != '\0' ? quote (name) : g_strdup_printf ("%u", record->id);
}

static char *
describe_record (FkDocument *document, FkKind kind, FkId id, const char *none)
{
  const FkRecord *record = fk_document_find (document, kind, id);
  if (record != NULL)
    return name_of (document, record);
  return g_strdup (id != 0 ? _ ("something that is gone") : none);
}

static char *
describe_object (FkDocument *document, const FkAction *action)
{
  guint takes = fk_verb_term (action->verb)->takes;
  if (action->object != 0 || action->type == 0 || action->verb == FK_DO_SPAWN || !(takes & FK_TAKES_TYPE))
    /* Translators: the object or the tile that has the rule. */
    return describe_record (document, FK_KIND_PLACEMENT, action->object, C_ ("rule", "it"));
  g_autofree char *type = describe_record (document, FK_KIND_OBJECT_TYPE, action->type, NULL);
  return g_strdup_printf (_ ("every %s"), type);
}

static char *
describe_destination (FkDocument *document, const FkAction *action)
{
  const FkRecord *entrance = fk_document_find (document, FK_KIND_PLACEMENT, action->object);
  FkId level_id = action->level == 0 && entrance != NULL ? entrance->level : action->level;
  g_autofree char *level = describe_record (document, FK_KIND_LEVEL, level_id, _ ("the next level"));
  g_autofree char *object = describe_record (document, FK_KIND_PLACEMENT, action->object, NULL);
  if (object == NULL || level_id == 0)
    return object != NULL ? g_steal_pointer (&object) : g_steal_pointer (&level);
  /* Translators: an entrance, and its level. */
  return g_strdup_printf (C_ ("rule", "%s in %s"), object, level);
}

/* The field that an action's parameter is shown in place of: the first that it takes of these. */
static gboolean
is_from_parameter (const FkAction *action, guint field)
{
  static const guint fields[] = { FK_TAKES_TEXT, FK_TAKES_LEVEL, FK_TAKES_OBJECT, FK_TAKES_VALUE };
  for (gsize i = 0; action->parameter != NULL && *action->parameter != '\0' && i < G_N_ELEMENTS (fields); i++)
    if (fk_verb_term (action->verb)->takes & fields[i])
      return fields[i] == field;
  return FALSE;
}

static char *
describe_field (FkDocument *document, const FkAction *action, guint field)
{
  if (is_from_parameter (action, field))
    /* Translators: the value of the object's parameter of this name. */
    return g_strdup_printf (_ ("its \"%s\""), action->parameter);
  switch (field) {
  case FK_TAKES_COUNTER:
    return g_strdup (*action->counter != '\0' ? action->counter : _ ("a counter"));
  case FK_TAKES_OBJECT:
    return describe_object (document, action);
  case FK_TAKES_TYPE:
    return describe_record (document, FK_KIND_OBJECT_TYPE, action->type, _ ("nothing"));
  case FK_TAKES_LEVEL:
    return describe_destination (document, action);
  case FK_TAKES_TILE:
    return describe_record (document, FK_KIND_TILE, action->tile, _ ("nothing"));
  case FK_TAKES_TEXT:
    return g_strdelimit (quote (action->text), "\n", ' ');
  default:
    return g_strdup_printf ("%d", field == FK_TAKES_X   ? action->x
                                  : field == FK_TAKES_Y ? action->y
                                                        : action->value);
  }
}

/* One pass, so that braces in the user's own texts stay as they are. */
static char *
fill_in (FkDocument *document, const FkTerm *term, const FkAction *fields)
{
  /* In the order of the FkTakes bits. */
  static const char *const blanks[] = { "{counter}", "{value}", "{object}", "{type}", "{level}",
                                        "{tile}",    "{x}",     "{y}",      "{text}" };
  GString *sentence = g_string_new (NULL);
  for (const char *at = _ (term->sentence); *at != '\0';) {
    gsize i = 0;
    while (i < G_N_ELEMENTS (blanks) && !(term->takes & 1U << i && g_str_has_prefix (at, blanks[i])))
      i++;
    if (i == G_N_ELEMENTS (blanks)) {
      g_string_append_c (sentence, *at++);
      continue;
    }
    g_autofree char *text = describe_field (document, fields, 1U << i);
    g_string_append (sentence, text);
    at += strlen (blanks[i]);
  }
  return g_string_free (sentence, FALSE);
}

char *
fk_event_describe (const FkRule *rule)
{
  return fill_in (NULL, fk_event_term (rule->when),
                  &(FkAction){ .counter = rule->counter, .value = rule->value });
}

char *
fk_condition_describe (const FkCondition *condition)
{
  return fill_in (NULL, fk_comparison_term (condition->is),
                  &(FkAction){ .counter = condition->counter, .value = condition->value });
}

char *
fk_action_describe (FkDocument *document, const FkAction *action)
{
  FkAction shown = *action;
  if (shown.verb == FK_DO_HURT)
    shown.value = MAX (shown.value, 1);
  return fill_in (document, fk_verb_term (action->verb), &shown);
}

char *
fk_rule_describe (FkDocument *document, const FkRule *rule)
{
  g_autoptr (GPtrArray) conditions = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GPtrArray) actions = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  for (guint i = 0; i < rule->conditions->len; i++)
    g_ptr_array_add (conditions, fk_condition_describe (fk_list_item (rule->conditions, i)));
  for (guint i = 0; i < rule->actions->len; i++)
    g_ptr_array_add (actions, fk_action_describe (document, fk_list_item (rule->actions, i)));
  if (actions->len == 0)
    g_ptr_array_add (actions, g_strdup (_ ("do nothing")));

  g_autofree char *event = fk_event_describe (rule);
  g_autofree char *when = g_strdup_printf (rule->once ? _ ("The first time that %s") : _ ("When %s"), event);
  /* Translators: between a rule's conditions. */
  g_autofree char *ifs = g_strjoinv (C_ ("rule", " and "), (GStrv) conditions->pdata);
  g_autofree char *dos = g_strjoinv ("; ", (GStrv) actions->pdata);
  /* Translators: a rule's event, its conditions and its actions. */
  return conditions->len > 0 ? g_strdup_printf (_ ("%s, if %s: %s."), when, ifs, dos)
                             : g_strdup_printf ("%s: %s.", when, dos);
}

char *
fk_rule_name (FkDocument *document, const FkRecord *owner, const FkRule *rule)
{
  if (*rule->name != '\0')
    return g_strdup_printf (_ ("Rule \"%s\""), rule->name);
  int number = (int) (rule - (const FkRule *) fk_record_rules (owner)->data) + 1;
  g_autofree char *name = name_of (document, owner);
  switch (owner->kind) {
  case FK_KIND_TILE:
    return g_strdup_printf (_ ("Rule %d of tile %s"), number, name);
  case FK_KIND_OBJECT_TYPE:
    return g_strdup_printf (_ ("Rule %d of type %s"), number, name);
  case FK_KIND_LEVEL:
    return g_strdup_printf (_ ("Rule %d of level %s"), number, name);
  default:
    return g_strdup_printf (_ ("Rule %d of object %s"), number, name);
  }
}
