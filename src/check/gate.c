#include "check/gate.h"

#include <glib/gi18n.h>

enum { MOST_LISTED = 10 };

gboolean
fk_check_allows_export (FkDocument *document, const FkCheckOptions *options, gboolean strict, GArray *causes,
                        GCancellable *cancellable, GError **error)
{
  FkCheckOptions needed = *options;
  needed.errors_only = !strict;
  g_autoptr (FkFindings) findings = fk_check (document, &needed, cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;

  g_autoptr (GString) message = g_string_new (NULL);
  FkError code = FK_ERROR_INVALID;
  guint n_listed = 0;
  guint n_more = 0;

  for (guint i = 0; i < findings->problems->len; i++) {
    const FkProblem *problem = &g_array_index (findings->problems, FkProblem, i);
    if (!fk_problem_stops_export (problem, strict))
      continue;
    if (causes != NULL)
      fk_problems_add_copy (causes, problem);
    if (problem->check == FK_CHECK_COLOURS)
      code = FK_ERROR_COLOURS;
    if (n_listed == MOST_LISTED) {
      n_more += MAX (problem->n_summed, 1);
      continue;
    }
    g_autofree char *line = fk_problem_describe (document, problem);
    g_string_append_printf (message, "%s%s", n_listed++ > 0 ? "\n" : "", line);
  }

  if (n_more > 0) {
    g_string_append_c (message, '\n');
    g_string_append_printf (
        message, ngettext ("There is %u more problem.", "There are %u more problems.", n_more), n_more);
  }
  return n_listed == 0 || fk_fail (error, code, "%s", message->str);
}
