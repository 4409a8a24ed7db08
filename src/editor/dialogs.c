/* Forms, questions and file choosers. */
#include <glib/gi18n.h>

#include "editor/controls.h"

GtkDialog *
fk_dialog_new (FkSession *session, const char *title, GtkWidget *content, const char *accept)
{
  GtkDialog *dialog = g_object_new (GTK_TYPE_DIALOG, "title", title, "modal", TRUE, "destroy-with-parent",
                                    TRUE, "transient-for", fk_session_window (session), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (dialog), "form-dialog");
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (gtk_dialog_get_content_area (dialog)), content);
  if (accept != NULL) {
    gtk_dialog_add_button (dialog, _ ("_Cancel"), GTK_RESPONSE_CANCEL);
    gtk_widget_add_css_class (gtk_dialog_add_button (dialog, accept, GTK_RESPONSE_ACCEPT),
                              "suggested-action");
    gtk_dialog_set_default_response (dialog, GTK_RESPONSE_ACCEPT);
  } else {
    gtk_dialog_add_button (dialog, _ ("_Close"), GTK_RESPONSE_CLOSE);
  }
  g_signal_connect_after (dialog, "response", G_CALLBACK (gtk_window_destroy), NULL);
  return dialog;
}

GtkDialog *
fk_question_new (FkSession *session, const char *question, const char *detail, const char *risky,
                 const char *safe)
{
  GtkDialog *dialog =
      g_object_new (GTK_TYPE_MESSAGE_DIALOG, "text", question, "secondary-text", detail, "modal", TRUE,
                    "destroy-with-parent", TRUE, "transient-for", fk_session_window (session), NULL);
  gtk_dialog_add_button (dialog, _ ("_Cancel"), GTK_RESPONSE_CANCEL);
  gtk_widget_add_css_class (gtk_dialog_add_button (dialog, risky, GTK_RESPONSE_REJECT), "destructive-action");
  if (safe != NULL)
    gtk_dialog_add_button (dialog, safe, GTK_RESPONSE_ACCEPT);
  int safest = safe != NULL ? GTK_RESPONSE_ACCEPT : GTK_RESPONSE_CANCEL;
  gtk_widget_grab_focus (gtk_dialog_get_widget_for_response (dialog, safest));
  gtk_dialog_set_default_response (dialog, safest);
  g_signal_connect_after (dialog, "response", G_CALLBACK (gtk_window_destroy), NULL);
  return dialog;
}

typedef struct {
  FkFileChosen chosen;
  gpointer owner;
} FileAnswer;

static void
on_file_response (GtkFileChooser *chooser, int response, FileAnswer *answer)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  g_object_unref (chooser);
  if (file != NULL)
    answer->chosen (file, answer->owner);
  g_object_unref (answer->owner);
  g_free (answer);
}

static void
add_filters (GtkFileChooser *chooser, const FkFileQuestion *question)
{
  g_autoptr (GtkFileFilter) some = gtk_file_filter_new ();
  gtk_file_filter_set_name (some, question->filter_name);
  for (guint i = 0; question->suffixes[i] != NULL; i++)
    gtk_file_filter_add_suffix (some, question->suffixes[i]);
  gtk_file_chooser_add_filter (chooser, some);

  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();
  gtk_file_filter_set_name (all, _ ("All files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, all);
}

void
fk_choose_file (GtkWindow *parent, const FkFileQuestion *question, FkFileChosen chosen, gpointer owner)
{
  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new (question->title, parent, question->action, NULL, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (dialog);
  if (question->filter_name != NULL)
    add_filters (chooser, question);
  if (question->folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, question->folder, NULL);
  if (question->suggested_name != NULL)
    gtk_file_chooser_set_current_name (chooser, question->suggested_name);

  FileAnswer *answer = g_new (FileAnswer, 1);
  *answer = (FileAnswer){ chosen, g_object_ref (owner) };
  g_signal_connect (dialog, "response", G_CALLBACK (on_file_response), answer);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}
