#include "check/checker.h"

#include "engine/plan.h"

/* Of each kind in a level; the rest are summed up. */
enum { MOST_LISTED = 20 };

static guint
hash_cell (gconstpointer cell)
{
  const FkPoint *point = cell;
  return (guint) point->y * FK_MAX_LEVEL_SIZE + (guint) point->x;
}

static gboolean
cells_equal (gconstpointer a, gconstpointer b)
{
  const FkPoint *first = a;
  const FkPoint *second = b;
  return first->x == second->x && first->y == second->y;
}

static void
open_tally (FkCheckTally *tally, FkCheck check, const GPtrArray *dismissals)
{
  tally->dismissed_cells = g_hash_table_new_full (hash_cell, cells_equal, g_free, NULL);
  for (guint i = 0; i < dismissals->len; i++) {
    const FkDismissal *dismissal = dismissals->pdata[i];
    FkPoint cell = { dismissal->x, dismissal->y };
    if (!g_str_equal (dismissal->code, fk_check_code (check)))
      continue;
    if (dismissal->everywhere)
      tally->dismissed_everywhere = TRUE;
    else
      g_hash_table_add (tally->dismissed_cells, g_memdup2 (&cell, sizeof cell));
  }
}

FkChecker *
fk_checker_new (FkDocument *document, const FkLevel *level, const FkCheckOptions *options,
                FkFindings *findings, GCancellable *cancellable)
{
  FkChecker *self = g_new (FkChecker, 1);
  *self = (FkChecker){ document, level, options, cancellable, findings };
  self->surfaces = fk_surface_map_new (document, level, options->own_engine ? NULL : options->target);
  self->placements = fk_document_list (document, FK_KIND_PLACEMENT, level->record.id);
  self->hero = fk_resolve_hero (document, level);

  FkArea box = self->hero.box;
  self->start = (FkPoint){ box.x + box.width / 2, box.y + box.height };
  self->start_cell = (FkPoint){ CLAMP (self->start.x / FK_TILE_SIZE, 0, level->width - 1),
                                CLAMP ((self->start.y - 1) / FK_TILE_SIZE, 0, level->height - 1) };

  self->problems = fk_problems_new ();
  for (FkCheck check = 0; check < FK_N_CHECKS; check++)
    open_tally (&self->tallies[check], check,
                fk_document_list (document, FK_KIND_DISMISSAL, level->record.id));
  return self;
}

static void
sum_up (FkChecker *self, const FkCheckTally *tally)
{
  FkProblem summary = tally->first_summed;
  g_autofree char *first = summary.message;
  summary.n_summed = tally->n_summed;
  summary.message = g_strdup_printf (
      summary.dismissed
          ? ngettext ("%u of this kind: %s", "%u of this kind. The first: %s", tally->n_summed)
          : ngettext ("%u more of this kind: %s", "%u more of this kind. The first: %s", tally->n_summed),
      tally->n_summed, first);
  g_array_append_val (self->problems, summary);
}

static int
compare_problems (gconstpointer a, gconstpointer b)
{
  const FkProblem *first = a;
  const FkProblem *second = b;
  if (first->severity != second->severity)
    return (int) first->severity - (int) second->severity;
  return (int) first->check - (int) second->check;
}

GArray *
fk_checker_finish (FkChecker *self)
{
  for (FkCheck check = 0; check < FK_N_CHECKS; check++) {
    if (self->tallies[check].n_summed > 0)
      sum_up (self, &self->tallies[check]);
    g_hash_table_unref (self->tallies[check].dismissed_cells);
  }

  GArray *problems = self->problems;
  g_array_sort (problems, compare_problems);
  fk_surface_map_free (self->surfaces);
  g_free (self);
  return problems;
}

gboolean
fk_checker_is_dismissed (const FkChecker *self, FkCheck check, FkPoint cell)
{
  return g_hash_table_contains (self->tallies[check].dismissed_cells, &cell);
}

/* Where the problem is kept, still without its message; NULL if it is only counted. */
static FkProblem *
count_problem (FkChecker *self, FkCheck check, FkSeverity severity, FkPoint cell)
{
  FkCheckTally *tally = &self->tallies[check];
  FkProblem problem = { check, severity, self->level->record.id, cell.x, cell.y };
  gboolean all_dismissed = fk_problem_can_be_dismissed (&problem) && tally->dismissed_everywhere;
  problem.dismissed =
      all_dismissed
      || (fk_problem_can_be_dismissed (&problem) && fk_checker_is_dismissed (self, check, cell));

  if (all_dismissed || (!problem.dismissed && tally->n_listed == MOST_LISTED)) {
    if (tally->n_summed++ > 0)
      return NULL;
    tally->first_summed = problem;
    return &tally->first_summed;
  }
  tally->n_listed += !problem.dismissed;
  g_array_append_val (self->problems, problem);
  return &g_array_index (self->problems, FkProblem, self->problems->len - 1);
}

G_GNUC_PRINTF (4, 0)
static FkProblem *
report (FkChecker *self, FkCheck check, FkPoint cell, const char *format, va_list arguments)
{
  FkProblem *problem = count_problem (
      self, check, check <= FK_LAST_ERROR_CHECK ? FK_SEVERITY_ERROR : FK_SEVERITY_WARNING, cell);
  if (problem != NULL)
    problem->message = g_strdup_vprintf (format, arguments);
  return problem;
}

FkProblem *
fk_checker_report (FkChecker *self, FkCheck check, FkPoint cell, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  FkProblem *problem = report (self, check, cell, format, arguments);
  va_end (arguments);
  return problem;
}

void
fk_checker_report_object (FkChecker *self, FkCheck check, const FkResolved *object, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  FkProblem *problem = report (self, check, fk_object_cell (object), format, arguments);
  va_end (arguments);
  if (problem != NULL && object->placement != NULL)
    problem->placement = object->placement->record.id;
}

void
fk_checker_notice (FkChecker *self, FkCheck check, const char *message)
{
  FkProblem *problem = count_problem (self, check, FK_SEVERITY_NOTICE, (FkPoint){ 0, 0 });
  if (problem != NULL)
    problem->message = g_strdup (message);
}

int
fk_checker_n_buffers (const FkChecker *self)
{
  const FkBudget *budget = self->findings->budget;
  return budget != NULL ? fk_budget_find_level (budget, self->level->record.id)->n_buffers : FK_MAX_BUFFERS;
}

const char *
fk_object_name (const FkResolved *object)
{
  if (object->placement != NULL && *object->placement->name != '\0')
    return object->placement->name;
  return object->type != NULL ? object->type->name : _ ("hero");
}
