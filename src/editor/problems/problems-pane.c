#include "editor/problems/problems-pane.h"

#include <glib/gi18n.h>

#include "editor/commands.h"
#include "editor/problems/background-check.h"
#include "editor/problems/cost-overlay.h"
#include "editor/problems/marks.h"
#include "editor/problems/problem-list.h"

typedef enum { SHOW_MARKS, SHOW_GROUND, SHOW_DISMISSED, SHOW_COST, N_SWITCHES } Switch;

struct _FkProblemsPane {
  FkSessionBox parent;
  FkBackgroundCheck *check;
  gboolean switches[N_SWITCHES];
  FkRaster *heat; /* of the findings, once it has been drawn */

  GtkLabel *tally;
  GtkSpinner *spinner;
  FkProblemList *list;
};

G_DEFINE_FINAL_TYPE (FkProblemsPane, fk_problems_pane, FK_TYPE_SESSION_BOX)

enum { PROP_EMPTY = 1 };

gboolean
fk_problems_pane_is_empty (FkProblemsPane *self)
{
  return fk_problem_list_length (self->list) == 0;
}

static void
show_problems (FkProblemsPane *self)
{
  const GArray *problems = fk_background_check_problems (self->check);
  gboolean was_empty = fk_problems_pane_is_empty (self);
  g_autofree char *tally = fk_problems_tally (problems);
  gtk_label_set_text (self->tally, tally);
  fk_problem_list_show (self->list, problems,
                        FK_PROBLEMS_OFFER_DISMISSAL
                            | (self->switches[SHOW_DISMISSED] ? FK_PROBLEMS_WITH_DISMISSED : 0));
  g_clear_pointer (&self->heat, cairo_surface_destroy);
  fk_session_queue_draw (fk_session_of (self));
  fk_session_queue_update (fk_session_of (self));
  if (was_empty != fk_problems_pane_is_empty (self))
    g_object_notify (G_OBJECT (self), "empty");
}

static void
show_activity (FkProblemsPane *self)
{
  gtk_spinner_set_spinning (self->spinner, fk_background_check_is_busy (self->check));
}

/* Over the canvas and the minimap. */

/* NULL unless it is switched on, and ready. */
static const FkCostMap *
shown_cost_map (FkProblemsPane *self)
{
  const FkFindings *findings = fk_background_check_findings (self->check);
  return self->switches[SHOW_COST] && findings != NULL ? findings->cost_map : NULL;
}

static void
draw_heat (FkProblemsPane *self, cairo_t *cr)
{
  if (shown_cost_map (self) == NULL)
    return;
  if (self->heat == NULL)
    self->heat = fk_heat_raster_new (shown_cost_map (self), fk_session_level (fk_session_of (self)));
  fk_draw_crisp (cr, self->heat, 0, 0, FK_TILE_SIZE);
}

static gboolean
is_marked (FkProblemsPane *self, const FkProblem *problem)
{
  return problem->level == fk_session_level (fk_session_of (self))->record.id && fk_problem_has_cell (problem)
         && (self->switches[SHOW_MARKS] || problem == fk_problem_list_selected (self->list));
}

static void
draw_problems (FkProblemsPane *self, cairo_t *cr, const FkViewport *viewport)
{
  const FkFindings *findings = fk_background_check_findings (self->check);
  const FkProblem *problem = NULL;
  gboolean shades = self->switches[SHOW_GROUND];
  for (guint i = 0; (problem = fk_problem_list_get (self->list, i)) != NULL; i++)
    shades |= problem->check == FK_CHECK_UNREACHABLE && is_marked (self, problem);
  if (shades && findings != NULL)
    fk_mark_reachable (cr, viewport, findings->reachable);

  for (guint i = 0; (problem = fk_problem_list_get (self->list, i)) != NULL; i++)
    if (is_marked (self, problem))
      fk_mark_problem (cr, problem, problem == fk_problem_list_selected (self->list));
}

static void
draw_overlay (FkProblemsPane *self, cairo_t *cr, const FkViewport *viewport)
{
  draw_heat (self, cr);
  draw_problems (self, cr, viewport);
}

static void
draw_notes (FkProblemsPane *self, cairo_t *cr, const FkViewport *viewport)
{
  if (shown_cost_map (self) == NULL)
    return;

  FkPoint pointer;
  fk_cost_draw_legend (cr, viewport, shown_cost_map (self), GTK_WIDGET (self));
  if (fk_session_pointer (fk_session_of (self), &pointer))
    fk_cost_explain (cr, viewport, shown_cost_map (self), pointer, GTK_WIDGET (self));
}

static void
on_pointer_moved (FkProblemsPane *self)
{
  if (self->switches[SHOW_COST])
    fk_session_queue_draw (fk_session_of (self));
}

/* Commands. */

static void
flip_switch (const FkCall *call)
{
  FkProblemsPane *self = call->data;
  self->switches[call->value] = !self->switches[call->value];
  if (call->value == SHOW_GROUND)
    fk_background_check_set_map_ground (self->check, self->switches[SHOW_GROUND]);
  show_problems (self);
}

static gboolean
is_switched_on (const FkCall *call)
{
  return FK_PROBLEMS_PANE (call->data)->switches[call->value];
}

static void
go_to_neighbour (const FkCall *call)
{
  fk_session_reveal (call->session, FK_PANE_PROBLEMS);
  fk_problem_list_step (FK_PROBLEMS_PANE (call->data)->list, call->value);
}

static gboolean
has_rows (const FkCall *call)
{
  return !fk_problems_pane_is_empty (call->data);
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
fk_problems_pane_set_up (FkSessionBox *box, FkSession *session)
{
  FkProblemsPane *self = FK_PROBLEMS_PANE (box);
  self->check = fk_background_check_new (session);
  fk_commands_add (session, FK_MENU_LEVEL, commands, G_N_ELEMENTS (commands), self);
  fk_commands_add (session, FK_MENU_VIEW, &cost_command, 1, self);
  fk_commands_describe_buttons (session, GTK_WIDGET (self));

  g_signal_connect_swapped (self->check, "changed", G_CALLBACK (show_problems), self);
  g_signal_connect_swapped (self->check, "busy-changed", G_CALLBACK (show_activity), self);
  g_signal_connect_object (session, "notify::pointer", G_CALLBACK (on_pointer_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "draw-overlay", G_CALLBACK (draw_overlay), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "draw-notes", G_CALLBACK (draw_notes), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "draw-minimap", G_CALLBACK (draw_heat), self, G_CONNECT_SWAPPED);
}

static void
fk_problems_pane_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  g_value_set_boolean (value, fk_problems_pane_is_empty (FK_PROBLEMS_PANE (object)));
}

static void
fk_problems_pane_dispose (GObject *object)
{
  FkProblemsPane *self = FK_PROBLEMS_PANE (object);
  g_clear_pointer (&self->heat, cairo_surface_destroy);
  g_clear_object (&self->check);
  G_OBJECT_CLASS (fk_problems_pane_parent_class)->dispose (object);
}

static void
fk_problems_pane_class_init (FkProblemsPaneClass *class)
{
  G_OBJECT_CLASS (class)->get_property = fk_problems_pane_get_property;
  G_OBJECT_CLASS (class)->dispose = fk_problems_pane_dispose;
  FK_SESSION_BOX_CLASS (class)->set_up = fk_problems_pane_set_up;
  g_object_class_install_property (G_OBJECT_CLASS (class), PROP_EMPTY,
                                   g_param_spec_boolean ("empty", NULL, NULL, TRUE, G_PARAM_READABLE));

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  g_type_ensure (FK_TYPE_PROBLEM_LIST);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/problems/problems-pane.ui");
  gtk_widget_class_bind_template_child (widget, FkProblemsPane, tally);
  gtk_widget_class_bind_template_child (widget, FkProblemsPane, spinner);
  gtk_widget_class_bind_template_child (widget, FkProblemsPane, list);
}

static void
fk_problems_pane_init (FkProblemsPane *self)
{
  self->switches[SHOW_MARKS] = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}
