#include "editor/dialogs.h"

#include <glib/gi18n.h>

typedef struct {
  FkAnswer answer;
  FkAnswered answered;
  gpointer data;
  GDestroyNotify free_data;
} Reply;

static gboolean
deliver_reply (gpointer data)
{
  g_autofree Reply *reply = data;
  if (reply->answered != NULL)
    reply->answered (reply->answer, reply->data);
  if (reply->free_data != NULL)
    reply->free_data (reply->data);
  return G_SOURCE_REMOVE;
}

/* The dialog must go first, since the answer may close its parent. No input comes in between. */
static void
take_reply (Reply *reply, int button)
{
  reply->answer = MAX (button, FK_ANSWER_CANCEL);
  g_idle_add_full (G_PRIORITY_HIGH, deliver_reply, reply, NULL);
}

typedef struct {
  FkChooseAction action;
  FkFileChosen chosen;
  gpointer owner;
} Choice;

/* `file` is NULL after Cancel. */
static void
take_choice (Choice *choice, GFile *file)
{
  if (file != NULL)
    choice->chosen (file, choice->owner);
  g_object_unref (choice->owner);
  g_free (choice);
}

static GListModel *
new_filters (const FkFileQuestion *question)
{
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  if (question->filter_name == NULL)
    return G_LIST_MODEL (filters);

  g_autoptr (GtkFileFilter) some = gtk_file_filter_new ();
  gtk_file_filter_set_name (some, question->filter_name);
  for (guint i = 0; question->suffixes[i] != NULL; i++)
    gtk_file_filter_add_suffix (some, question->suffixes[i]);
  g_list_store_append (filters, some);

  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();
  gtk_file_filter_set_name (all, _ ("All files"));
  gtk_file_filter_add_pattern (all, "*");
  g_list_store_append (filters, all);
  return G_LIST_MODEL (filters);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
on_button_chosen (GObject *dialog, GAsyncResult *result, gpointer reply)
{
  take_reply (reply, gtk_alert_dialog_choose_finish (GTK_ALERT_DIALOG (dialog), result, NULL));
}

static void
show_alert (GtkWindow *parent, const FkQuestion *question, const char *const *buttons, int default_button,
            Reply *reply)
{
  g_autoptr (GtkAlertDialog) dialog = g_object_new (
      GTK_TYPE_ALERT_DIALOG, "message", question->heading, "detail", question->detail, "buttons", buttons,
      "cancel-button", FK_ANSWER_CANCEL, "default-button", default_button, NULL);
  gtk_alert_dialog_choose (dialog, parent, NULL, on_button_chosen, reply);
}

static const struct {
  void (*start) (GtkFileDialog *, GtkWindow *, GCancellable *, GAsyncReadyCallback, gpointer);
  GFile *(*finish) (GtkFileDialog *, GAsyncResult *, GError **);
} actions[] = {
  [FK_CHOOSE_TO_OPEN] = { gtk_file_dialog_open, gtk_file_dialog_open_finish },
  [FK_CHOOSE_TO_SAVE] = { gtk_file_dialog_save, gtk_file_dialog_save_finish },
  [FK_CHOOSE_FOLDER] = { gtk_file_dialog_select_folder, gtk_file_dialog_select_folder_finish },
};

static void
on_file_chosen (GObject *dialog, GAsyncResult *result, gpointer data)
{
  Choice *choice = data;
  g_autoptr (GFile) file = actions[choice->action].finish (GTK_FILE_DIALOG (dialog), result, NULL);
  take_choice (choice, file);
}

static void
show_file_chooser (GtkWindow *parent, const FkFileQuestion *question, GListModel *filters, Choice *choice)
{
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", question->title, "filters", filters, "initial-folder",
                    question->folder, "initial-name", question->suggested_name, NULL);
  actions[choice->action].start (dialog, parent, NULL, on_file_chosen, choice);
}

#else

static void
on_alert_response (GtkWindow *dialog, int button, Reply *reply)
{
  take_reply (reply, button);
  gtk_window_destroy (dialog);
}

static void
show_alert (GtkWindow *parent, const FkQuestion *question, const char *const *buttons, int default_button,
            Reply *reply)
{
  GtkDialog *dialog =
      g_object_new (GTK_TYPE_MESSAGE_DIALOG, "text", question->heading, "secondary-text", question->detail,
                    "modal", TRUE, "destroy-with-parent", TRUE, "transient-for", parent, NULL);
  for (int i = 0; buttons[i] != NULL; i++) {
    GtkWidget *button = gtk_dialog_add_button (dialog, buttons[i], i);
    if (i == FK_ANSWER_RISKY)
      gtk_widget_add_css_class (button, "destructive-action");
  }
  gtk_dialog_set_default_response (dialog, default_button);
  gtk_widget_grab_focus (gtk_dialog_get_widget_for_response (dialog, default_button));
  g_signal_connect (dialog, "response", G_CALLBACK (on_alert_response), reply);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_file_response (GtkFileChooser *chooser, int response, Choice *choice)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  g_object_unref (chooser);
  take_choice (choice, file);
}

static void
show_file_chooser (GtkWindow *parent, const FkFileQuestion *question, GListModel *filters, Choice *choice)
{
  static const GtkFileChooserAction actions[] = {
    [FK_CHOOSE_TO_OPEN] = GTK_FILE_CHOOSER_ACTION_OPEN,
    [FK_CHOOSE_TO_SAVE] = GTK_FILE_CHOOSER_ACTION_SAVE,
    [FK_CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
  };
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (
      gtk_file_chooser_native_new (question->title, parent, actions[choice->action], NULL, NULL));
  for (guint i = 0; i < g_list_model_get_n_items (filters); i++) {
    g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);
    gtk_file_chooser_add_filter (chooser, filter);
  }
  if (question->folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, question->folder, NULL);
  if (question->suggested_name != NULL)
    gtk_file_chooser_set_current_name (chooser, question->suggested_name);
  g_signal_connect (chooser, "response", G_CALLBACK (on_file_response), choice);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

void
fk_alert (GtkWindow *parent, const char *heading, const char *detail)
{
  const char *buttons[] = { _ ("_Close"), NULL };
  show_alert (parent, &(FkQuestion){ heading, detail }, buttons, FK_ANSWER_CANCEL, g_new0 (Reply, 1));
}

void
fk_ask (GtkWindow *parent, const FkQuestion *question, FkAnswered answered, gpointer data,
        GDestroyNotify free_data)
{
  const char *buttons[] = { _ ("_Cancel"), question->risky, question->safe, NULL }; /* by FkAnswer */
  Reply *reply = g_new (Reply, 1);
  *reply = (Reply){ .answered = answered, .data = data, .free_data = free_data };
  show_alert (parent, question, buttons, question->safe != NULL ? FK_ANSWER_SAFE : FK_ANSWER_CANCEL, reply);
}

void
fk_choose_file (GtkWindow *parent, const FkFileQuestion *question, FkFileChosen chosen, gpointer owner)
{
  g_autoptr (GListModel) filters = new_filters (question);
  Choice *choice = g_new (Choice, 1);
  *choice = (Choice){ question->action, chosen, g_object_ref (owner) };
  show_file_chooser (parent, question, filters, choice);
}

static void
on_launched (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) parent = data;
  g_autoptr (GError) error = NULL;
#if GTK_CHECK_VERSION(4, 10, 0)
  if (gtk_file_launcher_launch_finish (GTK_FILE_LAUNCHER (source), result, &error)
      || g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED))
    return;
#else
  if (gtk_show_uri_full_finish (parent, result, &error))
    return;
#endif
  if (gtk_widget_get_visible (GTK_WIDGET (parent)))
    fk_alert (parent, _ ("Could not open the file"), error->message);
}

void
fk_launch_file (GtkWindow *parent, GFile *file)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  g_autoptr (GtkFileLauncher) launcher = gtk_file_launcher_new (file);
  gtk_file_launcher_launch (launcher, parent, NULL, on_launched, g_object_ref (parent));
#else
  g_autofree char *uri = g_file_get_uri (file);
  gtk_show_uri_full (parent, uri, GDK_CURRENT_TIME, NULL, on_launched, g_object_ref (parent));
#endif
}
