#include "editor/problems/problems-panel.h"

#include <glib/gi18n.h>

#include "editor/commands.h"
#include "editor/controls.h"
#include "editor/problems/heat.h"
#include "editor/problems/marks.h"
#include "editor/problems/watcher.h"

#define FK_TYPE_PROBLEMS_PANEL (fk_problems_panel_get_type ())
G_DECLARE_FINAL_TYPE (FkProblemsPanel, fk_problems_panel, FK, PROBLEMS_PANEL, GtkBox)

typedef enum { SHOW_MARKS, SHOW_GROUND, SHOW_DISMISSED, SHOW_COST, N_SWITCHES } Switch;

struct _FkProblemsPanel {
  GtkBox parent;
  FkSession *session;
  FkWatcher *watcher;
  gboolean switches[N_SWITCHES];

  GtkLabel *tally;
  GtkSpinner *spinner;
  GtkListBox *list;
  GArray *listed; /* FkProblem, one for each row */
  FkRaster *heat; /* of the findings, once it has been drawn */
};

G_DEFINE_FINAL_TYPE (FkProblemsPanel, fk_problems_panel, GTK_TYPE_BOX)

static const FkProblem *
problem_of_row (FkProblemsPanel *self, GtkListBoxRow *row)
{
  return row != NULL ? &g_array_index (self->listed, FkProblem, gtk_list_box_row_get_index (row)) : NULL;
}

static void
go_to_row (FkProblemsPanel *self, GtkListBoxRow *row)
{
  const FkProblem *problem = problem_of_row (self, row);
  if (problem->placement != 0)
    fk_session_select_objects (self->session, &problem->placement, 1);
  if (fk_problem_has_cell (problem))
    fk_session_go_to_cell (self->session, problem->level, problem->x, problem->y);
  fk_session_queue_draw (self->session);
}

static void
on_dismiss_clicked (FkProblemsPanel *self, GtkWidget *button)
{
  const FkProblem *problem =
      problem_of_row (self, GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW)));
  (problem->dismissed ? fk_problem_restore : fk_problem_dismiss) (fk_session_document (self->session),
                                                                  problem);
}

static GtkWidget *
new_dismiss_button (FkProblemsPanel *self, const FkProblem *problem)
{
  GtkWidget *button = NULL;
  if (problem->dismissed)
    /* Translators: to bring a dismissed problem back. */
    button = fk_text_button (_ ("Restore"), _ ("Report this again"));
  else if (problem->n_summed > 0)
    button = fk_text_button (_ ("Dismiss All"), _ ("Never report this kind of problem in this level"));
  else
    button = fk_text_button (_ ("Dismiss"), _ ("This is intended; the project remembers"));
  gtk_button_set_has_frame (GTK_BUTTON (button), FALSE);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_dismiss_clicked), self);
  return button;
}

static GtkWidget *
new_severity_icon (const FkProblem *problem)
{
  static const char *const icons[FK_N_SEVERITIES] = { "dialog-error-symbolic", "dialog-warning-symbolic",
                                                      "dialog-information-symbolic" };
  GtkWidget *icon = gtk_image_new_from_icon_name (icons[problem->severity]);
  gtk_widget_add_css_class (icon, problem->dismissed ? "dim-label" : fk_severity_name (problem->severity));
  return fk_describe (icon, _ (fk_severity_name (problem->severity)), NULL);
}

static GtkWidget *
new_row (FkProblemsPanel *self, const FkProblem *problem)
{
  const char *code = fk_check_code (problem->check);
  g_autofree char *place = fk_problem_has_cell (problem)
                               ? g_strdup_printf ("%s %d,%d", code, problem->x, problem->y)
                               : g_strdup (code);
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", place, "xalign", 0.0, "width-chars", 19, NULL);
  GtkWidget *message = g_object_new (GTK_TYPE_LABEL, "label", problem->message, "xalign", 0.0, "hexpand",
                                     TRUE, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  gtk_widget_add_css_class (heading, "dim-label");
  if (problem->dismissed)
    gtk_widget_add_css_class (message, "dim-label");

  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", FK_SPACING, "margin-start", FK_SPACING, NULL);
  gtk_box_append (row, new_severity_icon (problem));
  gtk_box_append (row, heading);
  gtk_box_append (row, message);
  if (fk_problem_can_be_dismissed (problem))
    gtk_box_append (row, new_dismiss_button (self, problem));
  return GTK_WIDGET (row);
}

static gboolean
read_alike (const FkProblem *a, const FkProblem *b)
{
  return a->check == b->check && a->severity == b->severity && a->x == b->x && a->y == b->y
         && a->dismissed == b->dismissed && g_str_equal (a->message, b->message);
}

static GArray *
copy_listed (FkProblemsPanel *self, const FkFindings *findings)
{
  GArray *listed = fk_problems_new ();
  for (guint i = 0; findings != NULL && i < findings->problems->len; i++) {
    const FkProblem *problem = &g_array_index (findings->problems, FkProblem, i);
    if (!problem->dismissed || self->switches[SHOW_DISMISSED]) {
      FkProblem copy = fk_problem_copy (problem);
      g_array_append_val (listed, copy);
    }
  }
  return listed;
}

/* Rows at the start and the end that have not changed stay, and keep the selection and the focus. */
static void
show_problems (FkProblemsPanel *self, const FkFindings *findings)
{
  g_autoptr (GArray) old = self->listed;
  self->listed = copy_listed (self, findings);
  const FkProblem *before = (const FkProblem *) old->data;
  const FkProblem *after = (const FkProblem *) self->listed->data;

  guint first = 0;
  guint old_end = old->len;
  guint new_end = self->listed->len;
  while (first < MIN (old_end, new_end) && read_alike (&before[first], &after[first]))
    first++;
  for (; first < MIN (old_end, new_end) && read_alike (&before[old_end - 1], &after[new_end - 1]); new_end--)
    old_end--;

  for (guint i = first; i < old_end; i++)
    gtk_list_box_remove (self->list, GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, (int) first)));
  for (guint i = first; i < new_end; i++)
    gtk_list_box_insert (self->list, new_row (self, &after[i]), (int) i);
}

static void
show_memory (FkProblemsPanel *self, const FkFindings *findings)
{
  const FkLevel *level = fk_session_level (self->session);
  const FkBudget *budget = findings != NULL && level != NULL ? findings->budget : NULL;
  const FkLevelBudget *figures = budget != NULL ? fk_budget_find_level (budget, level->record.id) : NULL;
  if (figures == NULL) {
    fk_session_set_memory_status (self->session, "", "", FALSE);
    return;
  }

  g_autofree char *headline = fk_budget_headline (budget, figures);
  g_auto (GStrv) lines = fk_budget_details (budget, figures);
  g_autofree char *details = g_strjoinv ("\n", lines);
  g_autofree char *tooltip = g_strdup_printf (
      _ ("What this level takes of the memory that the %s leaves free\n%s"), budget->target->title, details);
  fk_session_set_memory_status (self->session, headline, tooltip, fk_budget_excess (budget, figures) > 0);
}

static void
show_findings (gpointer data)
{
  FkProblemsPanel *self = data;
  const FkFindings *findings = fk_watcher_findings (self->watcher);
  gboolean is_busy = fk_watcher_is_busy (self->watcher);
  gtk_spinner_set_spinning (self->spinner, is_busy);
  if (is_busy && findings != NULL)
    return;

  g_autofree char *tally = findings != NULL ? fk_problems_tally (findings->problems) : NULL;
  gtk_label_set_text (self->tally, tally != NULL ? tally : is_busy ? _ ("Checking…") : "");
  g_clear_pointer (&self->heat, cairo_surface_destroy);
  show_problems (self, findings);
  show_memory (self, findings);
  fk_session_queue_draw (self->session);
}

static void
forget_findings (FkProblemsPanel *self)
{
  fk_watcher_forget (self->watcher);
}

static void
check_again (FkProblemsPanel *self)
{
  fk_watcher_restart (self->watcher);
}

static void
on_pointer_moved (FkProblemsPanel *self)
{
  if (self->switches[SHOW_COST])
    fk_session_queue_draw (self->session);
}

/* NULL unless it is switched on, and ready. */
static const FkCostMap *
shown_cost_map (FkProblemsPanel *self)
{
  const FkFindings *findings = fk_watcher_findings (self->watcher);
  return self->switches[SHOW_COST] && findings != NULL ? findings->cost_map : NULL;
}

static void
draw_heat (FkProblemsPanel *self, cairo_t *cr)
{
  if (shown_cost_map (self) == NULL)
    return;
  if (self->heat == NULL)
    self->heat = fk_heat_raster_new (shown_cost_map (self), fk_session_level (self->session));
  fk_heat_draw (cr, self->heat);
}

static void
draw_overlay (FkProblemsPanel *self, cairo_t *cr, const FkViewport *viewport)
{
  const FkFindings *findings = fk_watcher_findings (self->watcher);
  const FkProblem *problems = (const FkProblem *) self->listed->data;
  const FkProblem *chosen = problem_of_row (self, gtk_list_box_get_selected_row (self->list));
  gboolean marks = self->switches[SHOW_MARKS];

  draw_heat (self, cr);

  gboolean shades = self->switches[SHOW_GROUND];
  for (guint i = 0; i < self->listed->len; i++)
    shades |= problems[i].check == FK_CHECK_UNREACHABLE && (marks || &problems[i] == chosen);
  if (shades && findings != NULL)
    fk_mark_reachable (cr, viewport, findings->reachable);

  for (guint i = 0; i < self->listed->len; i++)
    if (fk_problem_has_cell (&problems[i]) && (marks || &problems[i] == chosen))
      fk_mark_problem (cr, &problems[i], &problems[i] == chosen);

  FkPoint pointer;
  if (shown_cost_map (self) != NULL && fk_session_pointer (self->session, &pointer))
    fk_heat_explain (cr, viewport, shown_cost_map (self), pointer, GTK_WIDGET (self));
}

static void
flip_switch (const FkCall *call)
{
  FkProblemsPanel *self = call->data;
  self->switches[call->value] = !self->switches[call->value];
  if (call->value == SHOW_GROUND)
    fk_watcher_set_map_ground (self->watcher, self->switches[SHOW_GROUND]);
  show_problems (self, fk_watcher_findings (self->watcher));
  fk_session_queue_draw (self->session);
}

static gboolean
is_switched_on (const FkCall *call)
{
  return ((FkProblemsPanel *) call->data)->switches[call->value];
}

static void
go_to_neighbour (const FkCall *call)
{
  FkProblemsPanel *self = call->data;
  GtkListBoxRow *chosen = gtk_list_box_get_selected_row (self->list);
  int n_rows = (int) self->listed->len;
  int index = chosen != NULL ? gtk_list_box_row_get_index (chosen) + call->value : MIN (call->value, 0);
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, (index + n_rows) % n_rows);

  fk_session_reveal (self->session, FK_PANE_PROBLEMS);
  gtk_list_box_select_row (self->list, row);
  gtk_widget_grab_focus (GTK_WIDGET (row));
  go_to_row (self, row);
}

static gboolean
has_rows (const FkCall *call)
{
  return ((FkProblemsPanel *) call->data)->listed->len > 0;
}

static const FkCommand commands[] = {
  { "next-problem", N_ ("Next _Problem"), "F8", go_to_neighbour, has_rows, .value = 1,
    .icon = "go-down-symbolic" },
  { "previous-problem", N_ ("Pre_vious Problem"), "<Shift>F8", go_to_neighbour, has_rows, .value = -1,
    .icon = "go-up-symbolic" },
  { "mark-problems", N_ ("_Mark Problems on the Canvas"), NULL, flip_switch, NULL, is_switched_on, SHOW_MARKS,
    "find-location-symbolic" },
  { "shade-reachable", N_ ("Shade Reachable _Ground"), NULL, flip_switch, NULL, is_switched_on, SHOW_GROUND,
    "mark-location-symbolic" },
  { "show-dismissed", N_ ("Show D_ismissed Problems"), NULL, flip_switch, NULL, is_switched_on,
    SHOW_DISMISSED, "view-reveal-symbolic" },
};

static const FkCommand cost_command = {
  "cost", N_ ("_Cost Map"), "<Shift>c", flip_switch, NULL, is_switched_on, SHOW_COST, "firkin-cost-symbolic",
};

static void
fk_problems_panel_dispose (GObject *object)
{
  FkProblemsPanel *self = FK_PROBLEMS_PANEL (object);
  g_clear_pointer (&self->heat, cairo_surface_destroy);
  g_clear_pointer (&self->watcher, fk_watcher_free);
  G_OBJECT_CLASS (fk_problems_panel_parent_class)->dispose (object);
  g_clear_pointer (&self->listed, g_array_unref);
}

static void
fk_problems_panel_class_init (FkProblemsPanelClass *class)
{
  G_OBJECT_CLASS (class)->dispose = fk_problems_panel_dispose;
}

static void
fk_problems_panel_init (FkProblemsPanel *self)
{
  self->switches[SHOW_MARKS] = TRUE;
  self->listed = fk_problems_new ();
  self->tally = GTK_LABEL (fk_name_label (""));
  gtk_widget_set_margin_start (GTK_WIDGET (self->tally), 2 * FK_SPACING);
  self->spinner = GTK_SPINNER (gtk_spinner_new ());
  self->list = GTK_LIST_BOX (gtk_list_box_new ());
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Problems"),
                                  -1);
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (go_to_row), self);
}

GtkWidget *
fk_problems_panel_new (FkSession *session)
{
  FkProblemsPanel *self =
      g_object_new (FK_TYPE_PROBLEMS_PANEL, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->session = session;
  self->watcher = fk_watcher_new (session, show_findings, self);
  fk_commands_add (session, FK_MENU_LEVEL, commands, G_N_ELEMENTS (commands), self);
  fk_commands_add (session, FK_MENU_VIEW, &cost_command, 1, self);

  GtkBox *bar = g_object_new (GTK_TYPE_BOX, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (bar), "pane-header");
  gtk_box_append (bar, fk_heading (_ ("Problems")));
  gtk_box_append (bar, GTK_WIDGET (self->tally));
  gtk_box_append (bar, GTK_WIDGET (self->spinner));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_box_append (bar, fk_command_button (session, commands[i].name));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (bar));
  gtk_box_append (GTK_BOX (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "vexpand",
                                                TRUE, "hscrollbar-policy", GTK_POLICY_NEVER, NULL));

  g_signal_connect_object (session, "notify::level", G_CALLBACK (forget_findings), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::pointer", G_CALLBACK (on_pointer_moved), self,
                           G_CONNECT_SWAPPED);
  fk_session_watch (session, "edited notify::level", G_CALLBACK (check_again), self);
  g_signal_connect_object (session, "draw-overlay", G_CALLBACK (draw_overlay), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "draw-minimap", G_CALLBACK (draw_heat), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
