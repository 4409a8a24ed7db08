#include "model/rules/rules.h"

#include <glib/gi18n.h>

#include "model/rules/counters.h"

enum { FASTEST_CAMERA = 256 };

static const FkKind owner_kinds[] = { FK_KIND_TILE, FK_KIND_OBJECT_TYPE, FK_KIND_LEVEL, FK_KIND_PLACEMENT };

FkResolved
fk_site_object (const FkRuleSite *site)
{
  if (site->object != NULL)
    return *site->object;
  if (site->owner->kind == FK_KIND_PLACEMENT)
    return fk_resolve_placement (site->document, (const FkPlacement *) site->owner);
  return (FkResolved){ .type = site->owner->kind == FK_KIND_OBJECT_TYPE ? (const FkObjectType *) site->owner
                                                                        : NULL };
}

static const FkParameter *
parameter_of (const FkResolved *object, const FkAction *action)
{
  return object->type != NULL ? fk_object_type_find_parameter (object->type, action->parameter) : NULL;
}

guint
fk_parameter_gives (FkParameterKind kind)
{
  static const guint fields[FK_N_PARAMETER_KINDS] = {
    [FK_PARAMETER_INTEGER] = FK_TAKES_VALUE,   [FK_PARAMETER_BOOLEAN] = FK_TAKES_VALUE,
    [FK_PARAMETER_CHOICE] = FK_TAKES_VALUE,    [FK_PARAMETER_LINK] = FK_TAKES_OBJECT,
    [FK_PARAMETER_TEXT] = FK_TAKES_TEXT,       [FK_PARAMETER_LEVEL] = FK_TAKES_LEVEL,
    [FK_PARAMETER_FAR_LINK] = FK_TAKES_OBJECT,
  };
  return fields[kind];
}

static void
take_parameter (FkAction *action, const FkResolved *object)
{
  const FkParameter *parameter = parameter_of (object, action);
  guint field = parameter != NULL ? fk_parameter_gives (parameter->kind) : 0;
  if (field == FK_TAKES_TEXT)
    action->text = (char *) fk_resolved_text (object, parameter);
  else if (field == FK_TAKES_VALUE)
    action->value = fk_resolved_value (object, parameter).x;
  else if (field != 0)
    *(field == FK_TAKES_LEVEL ? &action->level : &action->object) =
        (FkId) fk_resolved_value (object, parameter).x;
}

static FkAction
keep_what_it_takes (const FkAction *action)
{
  guint takes = fk_verb_term (action->verb)->takes;
  return (FkAction){ .verb = action->verb,
                     .counter = takes & FK_TAKES_COUNTER ? action->counter : (char *) "",
                     .value = takes & FK_TAKES_VALUE ? action->value : 0,
                     .object = takes & FK_TAKES_OBJECT ? action->object : 0,
                     .type = takes & FK_TAKES_TYPE ? action->type : 0,
                     .level = takes & FK_TAKES_LEVEL ? action->level : 0,
                     .tile = takes & FK_TAKES_TILE ? action->tile : 0,
                     .x = takes & FK_TAKES_X ? action->x : 0,
                     .y = takes & FK_TAKES_Y ? action->y : 0,
                     .text = takes & FK_TAKES_TEXT ? action->text : (char *) "",
                     .parameter = action->parameter };
}

/* An entrance says which level it is in. After the last level comes the first. */
static FkId
destination_of (const FkRuleSite *site, const FkAction *action)
{
  const FkRecord *entrance = fk_document_find (site->document, FK_KIND_PLACEMENT, action->object);
  if (action->level != 0 || action->object != 0 || site->level == NULL)
    return action->level == 0 && entrance != NULL ? entrance->level : action->level;
  const GPtrArray *levels = fk_document_list (site->document, FK_KIND_LEVEL, 0);
  guint next = (fk_document_index_of (site->document, site->level) + 1) % levels->len;
  return ((const FkRecord *) levels->pdata[next])->id;
}

FkAction
fk_action_resolve (const FkRuleSite *site, const FkAction *action)
{
  FkAction resolved = *action;
  if (*action->parameter != '\0') {
    FkResolved object = fk_site_object (site);
    take_parameter (&resolved, &object);
  }
  resolved = keep_what_it_takes (&resolved);
  if (resolved.verb == FK_DO_GO_TO)
    resolved.level = destination_of (site, &resolved);
  else if (resolved.verb == FK_DO_HURT && resolved.value == 0)
    resolved.value = 1;
  else if (resolved.verb == FK_DO_REMOVE && site->owner->kind == FK_KIND_TILE && resolved.object == 0
           && resolved.type == 0)
    resolved.verb = FK_DO_CHANGE_TILE;
  if (resolved.verb != FK_DO_SPAWN && resolved.object != 0)
    resolved.type = 0;
  return resolved;
}

static char *
find_fault_in_term (const FkRuleSite *site, const FkTerm *term, const char *counter, int value)
{
  if (!(term->owners & fk_owner_bit (site->owner->kind)))
    return g_strdup_printf (_ ("\"%s\" cannot be used here. Choose something else."), _ (term->label));
  if (term->takes & FK_TAKES_COUNTER && *counter == '\0')
    return g_strdup (_ ("It names no counter. Choose one."));
  if (term->takes & FK_TAKES_COUNTER && fk_counter_find (site->document, counter) < 0)
    return g_strdup_printf (_ ("There is no counter \"%s\". Add it, or choose another."), counter);
  if (term->takes & FK_TAKES_VALUE && (value < term->min || value > term->max))
    return g_strdup_printf (_ ("\"%s\" takes a value from %d to %d, and has %d."), _ (term->label), term->min,
                            term->max, value);
  return NULL;
}

static gboolean
is_gone (const FkRuleSite *site, FkKind kind, FkId id)
{
  return id != 0 && fk_document_find (site->document, kind, id) == NULL;
}

static const char *
find_fault_in_names (const FkRuleSite *site, const FkAction *action)
{
  const FkRecord *object = fk_document_find (site->document, FK_KIND_PLACEMENT, action->object);
  if (is_gone (site, FK_KIND_PLACEMENT, action->object))
    return _ ("It names an object that is gone. Choose another.");
  if (is_gone (site, FK_KIND_OBJECT_TYPE, action->type))
    return _ ("It names a type that is gone. Choose another.");
  if (is_gone (site, FK_KIND_LEVEL, action->level))
    return _ ("It names a level that is gone. Choose another.");
  if (is_gone (site, FK_KIND_TILE, action->tile))
    return _ ("It names a tile that is gone. Choose another.");
  if (action->verb == FK_DO_GO_TO)
    return object != NULL && object->level != action->level
               ? _ ("Its entrance is not in the level that it goes to. Choose another.")
               : NULL;
  return object != NULL && site->level != NULL && object->level != site->level->record.id
             ? _ ("It names an object of another level. Choose one of this level.")
             : NULL;
}

static gboolean
has_other_state (const FkRuleSite *site)
{
  const GPtrArray *layers = fk_document_list (site->document, FK_KIND_LAYER, site->level->record.id);
  for (guint i = 0; i < layers->len; i++)
    if (fk_layer_other_state (layers, i) != NULL)
      return TRUE;
  return FALSE;
}

static const char *
find_what_is_missing (const FkRuleSite *site, const FkAction *action)
{
  gboolean spawns = action->verb == FK_DO_SPAWN;
  if (spawns && action->type == 0)
    return _ ("It names no type to spawn. Choose one.");
  if (fk_verb_term (action->verb)->needs_object & fk_owner_bit (site->owner->kind) && action->object == 0
      && (spawns || action->type == 0))
    return _ ("It names no object to act on. Choose one.");
  if (fk_verb_switches (action->verb) && site->level != NULL && !has_other_state (site))
    return _ ("The level has no layer for its cells' other state. Add one above the layer that changes.");
  if (action->verb == FK_DO_CAMERA_SPEED && MAX (ABS (action->x), ABS (action->y)) > FASTEST_CAMERA)
    return _ ("The camera's speed must be from -256 to 256.");
  return NULL;
}

static char *
find_fault_in_action (const FkRuleSite *site, const FkAction *given)
{
  const FkTerm *term = fk_verb_term (given->verb);
  FkResolved object = fk_site_object (site);
  const FkParameter *parameter = parameter_of (&object, given);
  if (*given->parameter != '\0'
      && (parameter == NULL || !(fk_parameter_gives (parameter->kind) & term->takes)))
    return g_strdup_printf (_ ("There is no parameter \"%s\" of a kind that \"%s\" can use. Choose another."),
                            given->parameter, _ (term->label));

  FkAction action = fk_action_resolve (site, given);
  char *fault = find_fault_in_term (site, term, action.counter, action.value);
  if (fault == NULL)
    fault = g_strdup (find_fault_in_names (site, &action));
  return fault != NULL ? fault : g_strdup (find_what_is_missing (site, &action));
}

char *
fk_rule_find_fault (const FkRuleSite *site, const FkRule *rule)
{
  char *fault = find_fault_in_term (site, fk_event_term (rule->when), rule->counter, rule->value);
  for (guint i = 0; fault == NULL && i < rule->conditions->len; i++) {
    const FkCondition *condition = fk_list_item (rule->conditions, i);
    fault =
        find_fault_in_term (site, fk_comparison_term (condition->is), condition->counter, condition->value);
  }
  for (guint i = 0; fault == NULL && i < rule->actions->len; i++)
    fault = find_fault_in_action (site, fk_list_item (rule->actions, i));
  return fault;
}

void
fk_site_each_rule (const FkRuleSite *site, FkRuleFunc visit, gpointer data)
{
  const GArray *rules = site->owner != NULL ? fk_record_rules (site->owner) : NULL;
  for (guint i = 0; rules != NULL && i < rules->len; i++)
    visit (site, fk_list_item (rules, i), data);
}

void
fk_object_each_rule (FkDocument *document, const FkLevel *level, const FkResolved *object, FkRuleFunc visit,
                     gpointer data)
{
  fk_site_each_rule (&(FkRuleSite){ document, (const FkRecord *) object->placement, level, object }, visit,
                     data);
  fk_site_each_rule (&(FkRuleSite){ document, (const FkRecord *) object->type, level, object }, visit, data);
}

static gboolean
any_has_rules (const GPtrArray *records)
{
  for (guint i = 0; i < records->len; i++)
    if (fk_record_rules (records->pdata[i])->len > 0)
      return TRUE;
  return FALSE;
}

void
fk_level_each_rule (FkDocument *document, const FkLevel *level, FkRuleFunc visit, gpointer data)
{
  fk_site_each_rule (&(FkRuleSite){ document, &level->record, level }, visit, data);
  gboolean types_have_rules = any_has_rules (fk_document_list (document, FK_KIND_OBJECT_TYPE, 0));
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, level->record.id);
  for (guint i = 0; i < placements->len; i++) {
    const FkPlacement *placement = placements->pdata[i];
    if (placement->rules->len == 0 && !types_have_rules)
      continue;
    FkResolved object = fk_resolve_placement (document, placement);
    fk_object_each_rule (document, level, &object, visit, data);
  }
  FkResolved hero = types_have_rules ? fk_resolve_hero (document, level) : (FkResolved){ NULL };
  if (hero.placement == NULL)
    fk_object_each_rule (document, level, &hero, visit, data);
}

gboolean
fk_project_has_rules (FkDocument *document)
{
  const GPtrArray *levels = fk_document_list (document, FK_KIND_LEVEL, 0);
  for (guint i = 0; i < levels->len; i++)
    if (any_has_rules (
            fk_document_list (document, FK_KIND_PLACEMENT, ((const FkRecord *) levels->pdata[i])->id)))
      return TRUE;
  return any_has_rules (levels) || any_has_rules (fk_document_list (document, FK_KIND_OBJECT_TYPE, 0))
         || any_has_rules (fk_document_list (document, FK_KIND_TILE, 0));
}

const FkLevel *
fk_project_first_level (FkDocument *document)
{
  const FkProject *project = fk_document_project (document);
  return project->starts == FK_STARTS_AS_GAME
             ? fk_document_find (document, FK_KIND_LEVEL, project->first_level)
             : NULL;
}

void
fk_rules_edit_all (FkDocument *document, void (*edit) (FkRule *rule, gconstpointer data), gconstpointer data)
{
  for (gsize kind = 0; kind < G_N_ELEMENTS (owner_kinds); kind++) {
    g_autoptr (GPtrArray) owners = fk_document_list_all (document, owner_kinds[kind]);
    for (guint i = 0; i < owners->len; i++) {
      if (fk_record_rules (owners->pdata[i])->len == 0)
        continue;
      gpointer copy = fk_record_copy (owners->pdata[i]);
      const GArray *rules = fk_record_rules (copy);
      for (guint at = 0; at < rules->len; at++)
        edit (fk_list_item (rules, at), data);
      fk_document_replace (document, copy);
    }
  }
}

void
fk_rule_redirect (FkRule *rule, FkKind kind, GHashTable *new_ids)
{
  for (guint i = 0; i < rule->actions->len; i++) {
    FkAction *action = fk_list_item (rule->actions, i);
    FkId *id = kind == FK_KIND_TILE ? &action->tile : &action->object;
    FkId new_id = GPOINTER_TO_UINT (g_hash_table_lookup (new_ids, GUINT_TO_POINTER (*id)));
    if (new_id == 0 || new_id == *id)
      continue;
    *id = new_id;
    /* The new entrance says which level it is in. */
    if (kind == FK_KIND_PLACEMENT)
      action->level = 0;
  }
}

void
fk_rules_redirect (gpointer record, FkKind kind, GHashTable *new_ids)
{
  const GArray *rules = fk_record_rules (record);
  for (guint i = 0; i < rules->len; i++)
    fk_rule_redirect (fk_list_item (rules, i), kind, new_ids);
}

char *
fk_text_for_font (const char *text)
{
  g_autofree char *upper = g_utf8_strup (text, -1);
  g_autofree char *ascii = g_str_to_ascii (upper, "de");
  return g_ascii_strup (ascii, -1);
}
