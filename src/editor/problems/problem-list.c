#include "editor/problems/problem-list.h"

#include "editor/problems/problem-row.h"

struct _FkProblemList {
  FkSessionBox parent;
  FkProblemListFlags flags;
  GtkWidget *view;
  GtkSingleSelection *selection;
  GListStore *items;
};

G_DEFINE_FINAL_TYPE (FkProblemList, fk_problem_list, FK_TYPE_SESSION_BOX)

static guint followed_signal;

static FkProblemItem *
item_at (FkProblemList *self, guint position)
{
  g_autoptr (FkProblemItem) held_by_store = g_list_model_get_item (G_LIST_MODEL (self->items), position);
  return held_by_store;
}

guint
fk_problem_list_length (FkProblemList *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->items));
}

const FkProblem *
fk_problem_list_get (FkProblemList *self, guint position)
{
  return position < fk_problem_list_length (self) ? &item_at (self, position)->problem : NULL;
}

const FkProblem *
fk_problem_list_selected (FkProblemList *self)
{
  return fk_problem_list_get (self, gtk_single_selection_get_selected (self->selection));
}

/* If the two read alike, `item` takes over what a row does not show, such as the way to the problem. */
static gboolean
update_in_place (FkProblemItem *item, const FkProblemItem *newer)
{
  const FkProblem *a = &item->problem;
  const FkProblem *b = &newer->problem;
  if (a->check != b->check || a->severity != b->severity || a->level != b->level || a->x != b->x
      || a->y != b->y || a->dismissed != b->dismissed || !g_str_equal (a->message, b->message)
      || !g_str_equal (item->level_name, newer->level_name))
    return FALSE;
  fk_problem_clear (&item->problem);
  item->problem = fk_problem_copy (b);
  return TRUE;
}

static void
scroll_to (FkProblemList *self, guint position)
{
  gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", position);
}

static void
go_to (FkProblemList *self, guint position)
{
  FkSession *session = fk_session_of (self);
  const FkProblem *problem = fk_problem_list_get (self, position);
  gtk_single_selection_set_selected (self->selection, position);
  fk_session_set_level (session, problem->level);
  if (problem->placement != 0)
    fk_session_select_objects (session, &problem->placement, 1);
  if (fk_problem_has_cell (problem))
    fk_session_go_to_cell (session, problem->level, problem->x, problem->y);
  fk_session_queue_draw (session);
  g_signal_emit (self, followed_signal, 0);
}

static gboolean
is_in_current_level (FkProblemList *self, const FkProblem *problem)
{
  const FkLevel *level = fk_session_level (fk_session_of (self));
  return problem != NULL && level != NULL && problem->level == level->record.id;
}

/* The first for a `step` of 1 and the last for -1; or -1 if there is none. */
static int
find_in_current_level (FkProblemList *self, int step)
{
  int length = (int) fk_problem_list_length (self);
  for (int i = step > 0 ? 0 : length - 1; i >= 0 && i < length; i += step)
    if (is_in_current_level (self, fk_problem_list_get (self, i)))
      return i;
  return -1;
}

void
fk_problem_list_step (FkProblemList *self, int step)
{
  int length = (int) fk_problem_list_length (self);
  int position = find_in_current_level (self, step);
  if (is_in_current_level (self, fk_problem_list_selected (self)))
    position = (int) gtk_single_selection_get_selected (self->selection) + step;
  else if (position < 0 && step > 0)
    position = 0;
  position = (position + length) % length;
  scroll_to (self, position);
  go_to (self, position);
}

static void
show_current_level (FkProblemList *self)
{
  int first = find_in_current_level (self, 1);
  if (first >= 0 && !is_in_current_level (self, fk_problem_list_selected (self)))
    scroll_to (self, first);
}

void
fk_problem_list_show (FkProblemList *self, const GArray *problems, FkProblemListFlags flags)
{
  self->flags = flags;
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < problems->len; i++) {
    const FkProblem *problem = &g_array_index (problems, FkProblem, i);
    FkProblemItem *item = !problem->dismissed || flags & FK_PROBLEMS_WITH_DISMISSED
                              ? fk_problem_item_new (fk_document_of (self), problem)
                              : NULL;
    if (item != NULL)
      g_ptr_array_add (items, item);
  }

  guint first = 0;
  guint old_end = fk_problem_list_length (self);
  guint new_end = items->len;
  while (first < MIN (old_end, new_end) && update_in_place (item_at (self, first), items->pdata[first]))
    first++;
  for (; first < MIN (old_end, new_end)
         && update_in_place (item_at (self, old_end - 1), items->pdata[new_end - 1]);
       new_end--)
    old_end--;
  if (first < MAX (old_end, new_end))
    g_list_store_splice (self->items, first, old_end - first, first < new_end ? &items->pdata[first] : NULL,
                         new_end - first);
  if (old_end < new_end)
    show_current_level (self);
}

/* "single-click-activate" would select whatever the pointer passes over. */
static void
on_row_clicked (GtkListItem *item)
{
  GtkWidget *list = gtk_widget_get_ancestor (gtk_list_item_get_child (item), FK_TYPE_PROBLEM_LIST);
  if (list != NULL && gtk_list_item_get_item (item) != NULL)
    go_to (FK_PROBLEM_LIST (list), gtk_list_item_get_position (item));
}

static void
set_up_row (FkProblemList *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new (FK_TYPE_PROBLEM_ROW, "session", fk_session_of (self), NULL);
  GtkGesture *click = gtk_gesture_click_new ();
  g_signal_connect_object (click, "released", G_CALLBACK (on_row_clicked), item, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (click));
  gtk_list_item_set_child (item, row);
}

static void
bind_row (FkProblemList *self, GtkListItem *item)
{
  fk_problem_row_show (FK_PROBLEM_ROW (gtk_list_item_get_child (item)), gtk_list_item_get_item (item),
                       (self->flags & FK_PROBLEMS_OFFER_DISMISSAL) != 0);
}

static void
fk_problem_list_set_up (FkSessionBox *box, FkSession *session)
{
  g_signal_connect_object (session, "notify::level", G_CALLBACK (show_current_level), box, G_CONNECT_SWAPPED);
}

static void
fk_problem_list_class_init (FkProblemListClass *class)
{
  FK_SESSION_BOX_CLASS (class)->set_up = fk_problem_list_set_up;
  followed_signal =
      g_signal_new ("followed", FK_TYPE_PROBLEM_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  g_type_ensure (FK_TYPE_PROBLEM_ITEM);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/problems/problem-list.ui");
  gtk_widget_class_bind_template_child (widget, FkProblemList, view);
  gtk_widget_class_bind_template_child (widget, FkProblemList, selection);
  gtk_widget_class_bind_template_child (widget, FkProblemList, items);
  gtk_widget_class_bind_template_callback (widget, go_to);
  gtk_widget_class_bind_template_callback (widget, set_up_row);
  gtk_widget_class_bind_template_callback (widget, bind_row);
}

static void
fk_problem_list_init (FkProblemList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
