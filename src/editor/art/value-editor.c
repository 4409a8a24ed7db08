#include "editor/art/value-editor.h"

#include "editor/widgets/widgets.h"
#include "model/art/types.h"

enum { ENTRY, CHECK, LIST, N_CONTROLS };
enum { MOST_LINKS = 200 };

GtkWidget *
fk_value_editor_new (gpointer panel, FkHandler handler, int tag)
{
  GtkWidget *editor = fk_row (fk_entry ("", 5), gtk_check_button_new (), fk_drop_down (""), NULL);
  for (int i = 0; i < N_CONTROLS; i++)
    gtk_widget_set_hexpand (fk_panel_bind (panel, fk_nth_child (editor, i), handler, tag), TRUE);
  gtk_entry_set_placeholder_text (GTK_ENTRY (fk_nth_child (editor, ENTRY)), _ ("mixed"));
  g_object_set_data_full (G_OBJECT (editor), "listed", g_array_new (FALSE, FALSE, sizeof (int)),
                          (GDestroyNotify) g_array_unref);
  return editor;
}

/* The lines of a list, and the value that each stands for. */
typedef struct {
  GPtrArray *labels;
  GArray *values;
} Lines;

static void
add_line (Lines lines, int value, char *label)
{
  g_ptr_array_add (lines.labels, label);
  g_array_append_val (lines.values, value);
}

static gint64
distance (const FkPlacement *a, const FkPlacement *b)
{
  return ABS ((gint64) a->x - b->x) + ABS ((gint64) a->y - b->y);
}

static int
compare_distances (gconstpointer a, gconstpointer b, gpointer near)
{
  gint64 further =
      distance (*(const FkPlacement *const *) a, near) - distance (*(const FkPlacement *const *) b, near);
  return (further > 0) - (further < 0);
}

static void
add_links (Lines lines, FkDocument *document, const FkPlacement *near, FkId linked)
{
  const GPtrArray *placements = fk_document_list (document, FK_KIND_PLACEMENT, near->record.level);
  g_autoptr (GPtrArray) nearest = g_ptr_array_new ();
  g_ptr_array_extend (nearest, (GPtrArray *) placements, NULL, NULL);
  g_ptr_array_sort_with_data (nearest, compare_distances, (gpointer) near);
  for (guint i = 0; i < nearest->len; i++) {
    const FkPlacement *other = nearest->pdata[i];
    if (other->record.id != linked && (other == near || i > MOST_LINKS))
      continue;
    const char *name = *other->name != '\0' ? other->name : fk_resolve_placement (document, other).type->name;
    add_line (lines, (int) other->record.id, g_strdup_printf (_ ("%s at %d, %d"), name, other->x, other->y));
  }
}

static void
show_list (GtkWidget *editor, FkDocument *document, const FkParameter *parameter, gboolean mixed,
           const FkPlacement *near)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  Lines lines = { labels, g_array_set_size (g_object_get_data (G_OBJECT (editor), "listed"), 0) };
  if (parameter->kind == FK_PARAMETER_LINK)
    add_line (lines, 0, g_strdup (_ ("Nothing")));
  if (parameter->kind == FK_PARAMETER_LINK && near != NULL)
    add_links (lines, document, near, (FkId) parameter->value);
  for (int i = 0; parameter->kind == FK_PARAMETER_CHOICE && parameter->choices[i] != NULL; i++)
    add_line (lines, i, g_strdup (parameter->choices[i]));

  guint chosen = 0;
  while (chosen < lines.values->len
         && (mixed || g_array_index (lines.values, int, chosen) != parameter->value))
    chosen++;
  if (chosen == lines.values->len)
    g_ptr_array_add (labels, g_strdup (mixed ? _ ("mixed") : _ ("missing")));
  fk_choice_show (fk_nth_child (editor, LIST), (const char *const *) labels->pdata, chosen);
}

static int
control_for (const FkParameter *parameter)
{
  if (parameter->kind == FK_PARAMETER_BOOLEAN)
    return CHECK;
  return parameter->kind == FK_PARAMETER_CHOICE || parameter->kind == FK_PARAMETER_LINK ? LIST : ENTRY;
}

void
fk_value_editor_show (GtkWidget *editor, FkDocument *document, const FkParameter *parameter, const char *name,
                      gboolean mixed, const FkPlacement *near)
{
  GtkWidget *control = fk_describe (fk_nth_child (editor, control_for (parameter)), name, NULL);
  for (int i = 0; i < N_CONTROLS; i++)
    gtk_widget_set_visible (fk_nth_child (editor, i), i == control_for (parameter));

  if (control_for (parameter) == LIST) {
    show_list (editor, document, parameter, mixed, near);
  } else if (control_for (parameter) == CHECK) {
    gtk_check_button_set_inconsistent (GTK_CHECK_BUTTON (control), mixed);
    fk_show_number (control, !mixed && parameter->value != 0);
  } else {
    g_autofree char *text = parameter->kind == FK_PARAMETER_POINT
                                ? g_strdup_printf ("%d, %d", parameter->value, parameter->value_y)
                                : g_strdup_printf ("%d", parameter->value);
    fk_show_text (control, mixed ? "" : text);
  }
}

gboolean
fk_value_editor_read (GtkWidget *editor, const FkParameter *parameter, const FkValue *value, FkPoint *result,
                      GError **error)
{
  const GArray *listed = g_object_get_data (G_OBJECT (editor), "listed");
  *result = (FkPoint){ value->number };
  if (control_for (parameter) == ENTRY)
    return value->text != NULL && fk_parameter_parse (parameter, value->text, result, error);
  if (control_for (parameter) == LIST && (guint) value->number >= listed->len)
    return FALSE;
  if (control_for (parameter) == LIST)
    result->x = g_array_index (listed, int, value->number);
  return value->text == NULL;
}
