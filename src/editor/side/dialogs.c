#include <glib/gi18n.h>

#include "editor/controls.h"
#include "editor/side/pane.h"
#include "editor/widgets/dialog.h"
#include "model/paint/levels.h"

enum { NEW_WIDTH = 64, NEW_HEIGHT = 32 };

typedef struct Question Question;

/* Each dialog uses some of these. */
struct Question {
  FkSession *session;
  gboolean (*apply) (const Question *question, GError **error);
  GtkWidget *form;
  GtkLabel *refusal;

  FkId id;
  FkRename rename;
  GtkEditable *name;
  GtkSpinButton *width, *height;
  GtkToggleButton *anchors[FK_N_ANCHORS];
};

static Question *
question_new (FkSession *session, gboolean (*apply) (const Question *, GError **))
{
  Question *question = g_new (Question, 1);
  *question = (Question){ session, apply, fk_form_new () };
  gtk_grid_set_row_spacing (GTK_GRID (question->form), FK_SPACING);
  gtk_grid_set_column_spacing (GTK_GRID (question->form), 2 * FK_SPACING);
  return question;
}

/* A refusal keeps the dialog open, with what was typed. */
static void
on_accept (FkDialog *dialog, const Question *question)
{
  g_autoptr (GError) error = NULL;
  if (question->apply (question, &error))
    return;
  gtk_label_set_text (question->refusal, error->message);
  gtk_widget_set_visible (GTK_WIDGET (question->refusal), TRUE);
  g_signal_stop_emission_by_name (dialog, "accept");
}

/* At one width, since a dialog that cannot be resized must know its height. */
static void
add_text (Question *question, GtkWidget *label)
{
  enum { CHARACTERS = 36 };
  g_object_set (label, "width-chars", CHARACTERS, "max-width-chars", CHARACTERS, NULL);
  fk_form_add (question->form, NULL, label, NULL);
}

static void
ask (Question *question, const char *title, const char *accept)
{
  question->refusal = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0F, "visible", FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (question->refusal), "error");
  add_text (question, GTK_WIDGET (question->refusal));

  FkDialog *dialog = fk_dialog_new (fk_session_window (question->session), title, question->form, accept);
  g_object_set_data_full (G_OBJECT (dialog), "question", question, g_free);
  g_signal_connect (dialog, "accept", G_CALLBACK (on_accept), question);
  gtk_window_set_resizable (GTK_WINDOW (dialog), FALSE);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
add_name (Question *question, const char *name)
{
  question->name =
      g_object_new (GTK_TYPE_ENTRY, "text", name, "activates-default", TRUE, "width-chars", 26, NULL);
  fk_form_add (question->form, _ ("_Name"), GTK_WIDGET (question->name),
               _ ("The name in lists and in exported symbols"));
}

static GtkSpinButton *
add_length (Question *question, const char *label, int cells)
{
  GtkSpinButton *entry = GTK_SPIN_BUTTON (fk_number_entry (1, FK_MAX_LEVEL_SIZE));
  gtk_spin_button_set_value (entry, cells);
  g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (entry)), "activates-default", TRUE, NULL);
  fk_form_add (question->form, label, GTK_WIDGET (entry),
               _ ("In cells of 16 pixels; a screen is 20 wide and up to 16 high"));
  return entry;
}

static void
add_size (Question *question, int width, int height)
{
  question->width = add_length (question, _ ("_Width"), width);
  question->height = add_length (question, _ ("_Height"), height);
}

static int
length_in (GtkSpinButton *entry)
{
  gtk_spin_button_update (entry);
  return gtk_spin_button_get_value_as_int (entry);
}

static gboolean
apply_name (const Question *question, GError **error)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (question->name)));
  return question->rename (fk_session_document (question->session), question->id, name, error);
}

void
fk_ask_for_name (FkSession *session, const char *title, FkId id, const char *name, FkRename rename)
{
  Question *question = question_new (session, apply_name);
  question->id = id;
  question->rename = rename;
  add_name (question, name);
  ask (question, title, _ ("_Rename"));
}

static gboolean
add_level (const Question *question, GError **error)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (question->name)));
  FkId level = fk_level_add (fk_session_document (question->session), name, length_in (question->width),
                             length_in (question->height), error);
  if (level != 0)
    fk_session_set_level (question->session, level);
  return level != 0;
}

void
fk_ask_for_new_level (FkSession *session)
{
  const FkLevel *level = fk_session_level (session);
  guint count = fk_document_list (fk_session_document (session), FK_KIND_LEVEL, 0)->len;
  g_autofree char *name = g_strdup_printf ("Level %u", count + 1);
  Question *question = question_new (session, add_level);
  add_name (question, name);
  add_size (question, level != NULL ? level->width : NEW_WIDTH, level != NULL ? level->height : NEW_HEIGHT);
  ask (question, _ ("New Level"), _ ("_Add"));
}

static gboolean
resize_level (const Question *question, GError **error)
{
  FkAnchor anchor = 0;
  while (anchor + 1 < FK_N_ANCHORS && !gtk_toggle_button_get_active (question->anchors[anchor]))
    anchor++;
  return fk_level_resize (fk_session_document (question->session), question->id, length_in (question->width),
                          length_in (question->height), anchor, error);
}

static void
add_anchors (Question *question)
{
  static const char *const arrows[FK_N_ANCHORS] = { "↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘" };
  static const char *const names[FK_N_ANCHORS] = { N_ ("Top left"),    N_ ("Top"),    N_ ("Top right"),
                                                   N_ ("Left"),        N_ ("Centre"), N_ ("Right"),
                                                   N_ ("Bottom left"), N_ ("Bottom"), N_ ("Bottom right") };
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2, "column-homogeneous", TRUE, NULL);
  for (FkAnchor anchor = 0; anchor < FK_N_ANCHORS; anchor++) {
    GtkWidget *button =
        fk_describe (gtk_toggle_button_new_with_label (arrows[anchor]), _ (names[anchor]), NULL);
    question->anchors[anchor] = GTK_TOGGLE_BUTTON (button);
    if (anchor > 0)
      gtk_toggle_button_set_group (question->anchors[anchor], question->anchors[0]);
    gtk_grid_attach (grid, button, anchor % 3, anchor / 3, 1, 1);
  }
  /* Levels are built from the ground up. */
  gtk_toggle_button_set_active (question->anchors[FK_ANCHOR_BOTTOM_LEFT], TRUE);
  fk_form_add (question->form, _ ("Anchor"), GTK_WIDGET (grid), _ ("Where the present contents stay"));
}

void
fk_ask_to_resize_level (FkSession *session)
{
  const FkLevel *level = fk_session_level (session);
  g_autofree char *now = g_strdup_printf (_ ("\"%s\" is %d by %d cells. Its contents stay at the anchor."),
                                          level->name, level->width, level->height);
  Question *question = question_new (session, resize_level);
  question->id = level->record.id;
  add_text (question, fk_hint (now));
  add_size (question, level->width, level->height);
  add_anchors (question);
  ask (question, _ ("Resize Level"), _ ("_Resize"));
}
