/* key-behind-door, locked-door, unreachable-level and unwinnable: what the playthrough has found. Each
 * belongs to one level, whichever is being edited, so that it can be dismissed there. */
#include "check/memo.h"
#include "model/rules/sentences.h"

static const char *
name_of_level (const FkChecker *checker, const FkPlayedLevel *level)
{
  return ((const FkLevel *) fk_document_find (checker->document, FK_KIND_LEVEL, level->id))->name;
}

/* Such as: "Vault door" at cell 15,6 */
static char *
describe (const FkChecker *checker, FkRulePlace place)
{
  const FkPlacement *placement = fk_document_find (checker->document, FK_KIND_PLACEMENT, place.placement);
  const FkObjectType *type = fk_document_find (checker->document, FK_KIND_OBJECT_TYPE, place.type);
  if (placement != NULL)
    return g_strdup_printf (_ ("\"%s\" at cell %d,%d"),
                            *placement->name != '\0' ? placement->name : type->name, place.cell.x,
                            place.cell.y);
  if (type != NULL)
    return g_strdup_printf ("\"%s\"", type->name);
  return place.tile != 0 ? g_strdup_printf (_ ("the tile at cell %d,%d"), place.cell.x, place.cell.y)
                         : g_strdup (_ ("the level's own rule"));
}

/* Takes the message. */
static void
report_at (FkChecker *checker, FkCheck check, FkRulePlace place, char *message)
{
  FkProblem *problem = fk_checker_report (checker, check, place.cell, "%s", message);
  if (problem != NULL)
    problem->placement = place.placement;
  g_free (message);
}

static char *
explain_missing_key (const FkChecker *checker, const FkLock *lock, const char *door)
{
  FkCounters counters = fk_counters_of (checker->document);
  char *counter = counters.all[lock->counter].name;
  g_autofree char *condition = fk_condition_describe (&(FkCondition){ counter, lock->is, lock->value });
  if (lock->value > lock->range.high || lock->is == FK_IS_NOT)
    /* Translators: an object, a condition such as "keys is at least 1", a counter's name and a number. */
    return g_strdup_printf (
        _ ("The hero cannot get past %s, which opens only if %s: %s is never more than %d there. "
           "Add what it needs on the way, or change the rule."),
        door, condition, counter, lock->range.high);
  return g_strdup_printf (
      _ ("The hero cannot get past %s, which opens only if %s: %s is never less than %d there. "
         "Add what it needs on the way, or change the rule."),
      door, condition, counter, lock->range.low);
}

static void
report_lock (FkChecker *checker, const FkLock *lock)
{
  g_autofree char *door = describe (checker, lock->door);
  g_autofree char *key = describe (checker, lock->key);
  g_autofree char *other_door = describe (checker, lock->other_door);
  /* A key that is spawned has no place of its own. */
  FkRulePlace at_key = lock->key.placement != 0 || lock->key.tile != 0 ? lock->key : lock->door;
  switch (lock->kind) {
  case FK_LOCK_HIDES_KEY:
  case FK_LOCK_HIDES_SWITCH:
    report_at (
        checker, FK_CHECK_KEY_BEHIND_DOOR, at_key,
        g_strdup_printf (_ ("The hero needs %s to get past %s, and it lies behind that. Move it in front."),
                         key, door));
    break;
  case FK_LOCK_HIDES_EACH_KEY:
    report_at (
        checker, FK_CHECK_KEY_BEHIND_DOOR, at_key,
        g_strdup_printf (_ ("The hero needs %s to get past %s. It lies behind %s, whose key lies behind the "
                            "first. Move one of the two keys in front."),
                         key, door, other_door));
    break;
  case FK_LOCK_HAS_NO_KEY:
    report_at (checker, FK_CHECK_LOCKED_DOOR, lock->door, explain_missing_key (checker, lock, door));
    break;
  default:
    report_at (
        checker, FK_CHECK_LOCKED_DOOR, lock->door,
        g_strdup_printf (
            _ ("The hero cannot get past %s, because it cannot set off %s. Move that, or add a way to it."),
            door, key));
  }
}

static char *
explain_cut_off (const FkChecker *checker, const FkPlayedLevel *level)
{
  if (level->lead == NULL)
    return g_strdup (_ ("Nothing leads to this level. Add an exit that goes to it, or delete it."));
  if (!level->led_from->is_entered)
    return g_strdup_printf (_ ("Only level \"%s\" and others that the game never comes to lead to this "
                               "level. Add an exit that goes to it."),
                            name_of_level (checker, level->led_from));
  g_autofree char *exit = describe (checker, level->lead->from);
  return g_strdup_printf (_ ("The way to this level is %s in level \"%s\", and the hero cannot take it. "
                             "Add a way to it, or another exit."),
                          exit, name_of_level (checker, level->led_from));
}

static gboolean
has_leads (const FkPlaythrough *game)
{
  for (guint i = 0; i < game->n_levels; i++)
    if (game->levels[i].survey.leads->len > 0)
      return TRUE;
  return FALSE;
}

/* One with a rule that wins, and that the game comes to if there is such a level; or NULL. */
static const FkPlayedLevel *
find_ending (const FkPlaythrough *game)
{
  const FkPlayedLevel *ending = NULL;
  for (const FkPlayedLevel *level = game->levels; level < game->levels + game->n_levels; level++)
    if (level->survey.has_win && (ending == NULL || (level->is_entered && !ending->is_entered)))
      ending = level;
  return ending;
}

static void
check_winning (FkChecker *checker, const FkPlaythrough *game, const FkPlayedLevel *level, gboolean is_game)
{
  const FkPlayedLevel *ending = find_ending (game);
  if (ending == NULL && is_game && level == game->first)
    report_at (checker, FK_CHECK_UNWINNABLE, (FkRulePlace){ 0 },
               g_strdup (_ ("The game cannot be won, because no rule wins it. Add an ending, or a rule that "
                            "wins the game.")));
  if (ending != level || game->is_won)
    return;

  g_autofree char *winner = describe (checker, level->survey.win);
  if (level->is_entered)
    report_at (checker, FK_CHECK_UNWINNABLE, level->survey.win,
               g_strdup_printf (_ ("The game cannot be won, because the hero cannot set off %s. Add a way to "
                                   "it, or change the rule."),
                                winner));
  else if (is_game || has_leads (game))
    report_at (checker, FK_CHECK_UNWINNABLE, (FkRulePlace){ 0 },
               g_strdup_printf (_ ("The game cannot be won, because no way leads from level \"%s\" to this "
                                   "one, which wins it. Join the levels with exits that the hero can take."),
                                name_of_level (checker, game->first)));
}

void
fk_check_game (FkChecker *checker)
{
  const FkPlaythrough *game = checker->findings->memo->playthrough;
  const FkPlayedLevel *level = fk_playthrough_find (game, checker->level->record.id);
  if (level == NULL)
    return;
  for (guint i = 0; level->outcome != NULL && checker->can_start && i < level->outcome->locks->len; i++)
    report_lock (checker, &g_array_index (level->outcome->locks, FkLock, i));

  /* One level by itself is not the game. */
  if (checker->options->level != 0 && game->n_levels > 1)
    return;
  gboolean is_game = fk_document_project (checker->document)->starts == FK_STARTS_AS_GAME;
  if (level->is_cut_off && (is_game || has_leads (game)))
    report_at (checker, FK_CHECK_UNREACHABLE_LEVEL, (FkRulePlace){ 0 }, explain_cut_off (checker, level));
  check_winning (checker, game, level, is_game);
}
