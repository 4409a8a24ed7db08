#include "check/problem.h"

#include <glib/gi18n.h>

void
fk_problem_clear (FkProblem *problem)
{
  g_clear_pointer (&problem->message, g_free);
  g_clear_pointer (&problem->way, g_array_unref);
}

GArray *
fk_problems_new (void)
{
  GArray *problems = g_array_new (FALSE, FALSE, sizeof (FkProblem));
  g_array_set_clear_func (problems, (GDestroyNotify) fk_problem_clear);
  return problems;
}

FkProblem
fk_problem_copy (const FkProblem *problem)
{
  FkProblem copy = *problem;
  copy.message = g_strdup (problem->message);
  copy.way = problem->way != NULL ? g_array_ref (problem->way) : NULL;
  return copy;
}

void
fk_problems_add_copy (GArray *problems, const FkProblem *problem)
{
  FkProblem copy = fk_problem_copy (problem);
  g_array_append_val (problems, copy);
}

gboolean
fk_problem_has_cell (const FkProblem *problem)
{
  gboolean may_be_of_level = problem->check == FK_CHECK_BROKEN_RULE || problem->check == FK_CHECK_UNWINNABLE
                             || problem->check == FK_CHECK_LOCKED_DOOR;
  return problem->check != FK_CHECK_MEMORY && problem->check != FK_CHECK_COPPER_TIME
         && problem->check != FK_CHECK_HIDDEN_STARS && problem->check != FK_CHECK_TOO_MANY_EFFECTS
         && problem->check != FK_CHECK_UNREACHABLE_LEVEL && problem->severity != FK_SEVERITY_NOTICE
         && (!may_be_of_level || problem->x != 0 || problem->y != 0 || problem->placement != 0);
}

const char *
fk_check_code (FkCheck check)
{
  static const char *const codes[FK_N_CHECKS] = {
    [FK_CHECK_COLOURS] = "colours",
    [FK_CHECK_MEMORY] = "memory",
    [FK_CHECK_COPPER_TIME] = "copper-time",
    [FK_CHECK_PARAMETER_RANGE] = "parameter-range",
    [FK_CHECK_BROKEN_LINK] = "broken-link",
    [FK_CHECK_START_IN_SOLID] = "start-in-solid",
    [FK_CHECK_BORDER_LEAK] = "border-leak",
    [FK_CHECK_BROKEN_RULE] = "broken-rule",
    [FK_CHECK_KEY_BEHIND_DOOR] = "key-behind-door",
    [FK_CHECK_LOCKED_DOOR] = "locked-door",
    [FK_CHECK_UNREACHABLE] = "unreachable",
    [FK_CHECK_UNREACHABLE_LEVEL] = "unreachable-level",
    [FK_CHECK_UNWINNABLE] = "unwinnable",
    [FK_CHECK_OBJECT_OUTSIDE] = "object-outside",
    [FK_CHECK_GROUND_STEP] = "ground-step",
    [FK_CHECK_SURFACE_ART] = "surface-art",
    [FK_CHECK_PALETTE_ORDER] = "palette-order",
    [FK_CHECK_SPRITE_COLOURS] = "sprite-colours",
    [FK_CHECK_SPRITE_CROWD] = "sprite-crowd",
    [FK_CHECK_HIDDEN_STARS] = "hidden-stars",
    [FK_CHECK_TOO_MANY_OBJECTS] = "too-many-objects",
    [FK_CHECK_TOO_MANY_PARTICLES] = "too-many-particles",
    [FK_CHECK_TOO_MANY_PLOTS] = "too-many-plots",
    [FK_CHECK_TOO_MANY_RECTANGLES] = "too-many-rectangles",
    [FK_CHECK_TOO_MANY_EFFECTS] = "too-many-effects",
    [FK_CHECK_FRAME_COST] = "frame-cost",
    [FK_CHECK_EFFECTS] = "effects",
  };
  return codes[check];
}

const char *
fk_severity_name (FkSeverity severity)
{
  static const char *const names[] = { N_ ("error"), N_ ("warning"), N_ ("notice") };
  return names[severity];
}

char *
fk_problem_describe (FkDocument *document, const FkProblem *problem)
{
  const FkLevel *level = fk_document_find (document, FK_KIND_LEVEL, problem->level);
  g_autofree char *place =
      fk_problem_has_cell (problem)
          ? g_strdup_printf (_ ("level \"%s\", cell %d,%d"), level->name, problem->x, problem->y)
          : g_strdup_printf (_ ("level \"%s\""), level->name);
  return g_strdup_printf ("%s: %s: %s [%s]", place, _ (fk_severity_name (problem->severity)),
                          problem->message, fk_check_code (problem->check));
}

gboolean
fk_problem_stops_export (const FkProblem *problem, gboolean strict)
{
  return !problem->dismissed
         && (problem->severity == FK_SEVERITY_ERROR || (strict && problem->severity == FK_SEVERITY_WARNING));
}

/* The game may be meant for a machine with more memory. */
gboolean
fk_problem_can_be_dismissed (const FkProblem *problem)
{
  return problem->severity != FK_SEVERITY_ERROR || problem->check == FK_CHECK_MEMORY;
}

static gboolean
dismisses (const FkDismissal *dismissal, const FkProblem *problem)
{
  if (!g_str_equal (dismissal->code, fk_check_code (problem->check)))
    return FALSE;
  return problem->n_summed > 0
             ? dismissal->everywhere
             : !dismissal->everywhere && dismissal->x == problem->x && dismissal->y == problem->y;
}

static const FkDismissal *
find_dismissal (FkDocument *document, const FkProblem *problem)
{
  const GPtrArray *dismissals = fk_document_list (document, FK_KIND_DISMISSAL, problem->level);
  for (guint i = 0; i < dismissals->len; i++)
    if (dismisses (dismissals->pdata[i], problem))
      return dismissals->pdata[i];
  return NULL;
}

void
fk_problem_dismiss (FkDocument *document, const FkProblem *problem)
{
  g_return_if_fail (fk_problem_can_be_dismissed (problem));
  if (fk_document_find (document, FK_KIND_LEVEL, problem->level) == NULL
      || find_dismissal (document, problem))
    return;

  FkDismissal *dismissal = fk_record_new (FK_KIND_DISMISSAL);
  dismissal->record.level = problem->level;
  fk_set_text (&dismissal->code, fk_check_code (problem->check));
  dismissal->everywhere = problem->n_summed > 0;
  if (!dismissal->everywhere) {
    dismissal->x = problem->x;
    dismissal->y = problem->y;
  }

  fk_document_begin (document, _ ("Dismiss Problem"));
  fk_document_add (document, dismissal);
  fk_document_commit (document);
}

void
fk_problem_restore (FkDocument *document, const FkProblem *problem)
{
  fk_document_begin (document, _ ("Restore Problem"));
  for (const FkDismissal *dismissal; (dismissal = find_dismissal (document, problem)) != NULL;)
    fk_document_remove (document, dismissal);
  fk_document_commit (document);
}

static GString *
separated (GString *list)
{
  return g_string_append (list, list->len > 0 ? ", " : "");
}

char *
fk_problems_tally (const GArray *problems)
{
  guint counts[FK_N_SEVERITIES] = { 0 };
  guint n_dismissed = 0;
  for (guint i = 0; i < problems->len; i++) {
    const FkProblem *problem = &g_array_index (problems, FkProblem, i);
    *(problem->dismissed ? &n_dismissed : &counts[problem->severity]) += MAX (problem->n_summed, 1);
  }

  guint n_errors = counts[FK_SEVERITY_ERROR];
  guint n_warnings = counts[FK_SEVERITY_WARNING];
  guint n_notices = counts[FK_SEVERITY_NOTICE];
  const char *none = n_errors + n_warnings + n_notices == 0 ? _ ("No problems") : NULL;
  GString *text = g_string_new (none);
  if (n_errors > 0)
    g_string_append_printf (separated (text), ngettext ("%u error", "%u errors", n_errors), n_errors);
  if (n_warnings > 0)
    g_string_append_printf (separated (text), ngettext ("%u warning", "%u warnings", n_warnings), n_warnings);
  if (n_notices > 0)
    g_string_append_printf (separated (text), ngettext ("%u notice", "%u notices", n_notices), n_notices);
  if (n_dismissed > 0)
    g_string_append_printf (separated (text), ngettext ("%u dismissed", "%u dismissed", n_dismissed),
                            n_dismissed);
  return g_string_free (text, FALSE);
}
