/* broken-rule: a rule that names something gone, or cannot run for another reason. */
#include "check/memo.h"
#include "model/rules/sentences.h"

typedef struct {
  FkChecker *checker;
  GHashTable *reported; /* a set of FkRule */
} Search;

/* A type's rule is reported at its first object, unless it is an object's own parameter that may be at fault.
 */
static gboolean
takes_parameter (const FkRule *rule)
{
  for (guint i = 0; i < rule->actions->len; i++)
    if (*g_array_index (rule->actions, FkAction, i).parameter != '\0')
      return TRUE;
  return FALSE;
}

static void
check_rule (const FkRuleSite *site, const FkRule *rule, FkRulePlace place, gpointer data)
{
  const Search *search = data;
  g_autofree char *fault = fk_rule_find_fault (site, rule);
  if (fault == NULL
      || !(g_hash_table_add (search->reported, (gpointer) rule)
           || (takes_parameter (rule) && place.placement != 0)))
    return;

  g_autofree char *name = fk_rule_name (site->document, site->owner, rule);
  /* Translators: a rule's name, and sentences that say why and what to do. */
  FkProblem *problem = fk_checker_report (search->checker, FK_CHECK_BROKEN_RULE, place.cell,
                                          _ ("%s cannot run. %s"), name, fault);
  if (problem != NULL)
    problem->placement = place.placement;
}

void
fk_check_rules (FkChecker *checker)
{
  if (checker->findings->memo->playthrough == NULL)
    return;
  g_autoptr (GHashTable) reported = g_hash_table_new (NULL, NULL);
  fk_each_rule_in_level (checker->document, checker->surfaces->stacks, check_rule,
                         &(Search){ checker, reported });
}
