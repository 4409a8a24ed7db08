#include "editor/files/overwriting.h"

#include <glib/gi18n.h>

#include "editor/controls.h"
#include "store/guard.h"

GtkDialog *
fk_ask_to_overwrite (FkSession *session, const GError *error)
{
  if (!g_error_matches (error, FK_ERROR, FK_ERROR_PROTECTED))
    return NULL;
  GtkDialog *dialog = fk_question_new (session, _ ("Overwrite other work?"), error->message, _ ("_Overwrite"),
                                       _ ("Choose _Another Name…"));
  gtk_window_present (GTK_WINDOW (dialog));
  return dialog;
}

typedef struct {
  FkSession *session;
  GFile *file;
  GBytes *bytes;
  const FkChosenWrite *how;
  gpointer owner;
} Request;

static void
request_clear (gpointer data)
{
  Request *request = data;
  g_object_unref (request->file);
  g_bytes_unref (request->bytes);
  g_object_unref (request->owner);
}

static void
request_release (gpointer request, GClosure *closure)
{
  g_rc_box_release_full (request, request_clear);
}

static void attempt (Request *request, gboolean force);

static void
on_answer (Request *request, int response)
{
  if (response == GTK_RESPONSE_REJECT)
    attempt (request, TRUE);
  else if (response == GTK_RESPONSE_ACCEPT)
    request->how->choose_again (request->owner);
}

static void
attempt (Request *request, gboolean force)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FkGuard) guard = fk_guard_new (fk_session_document (request->session), force, NULL);
  fk_guard_add_main (guard, request->file, request->bytes, NULL);
  if (fk_guard_commit (guard, &error)) {
    request->how->written (request->file, request->owner);
    return;
  }

  GtkDialog *question = fk_ask_to_overwrite (request->session, error);
  if (question == NULL)
    fk_session_show_error (request->session, _ (request->how->failure), error);
  else
    g_signal_connect_data (question, "response", G_CALLBACK (on_answer), g_rc_box_acquire (request),
                           request_release, G_CONNECT_SWAPPED);
}

void
fk_write_chosen (FkSession *session, GFile *file, GBytes *bytes, const FkChosenWrite *how, gpointer owner)
{
  Request *request = g_rc_box_new (Request);
  *request = (Request){ .session = session,
                        .file = g_object_ref (file),
                        .bytes = g_bytes_ref (bytes),
                        .how = how,
                        .owner = g_object_ref (owner) };
  attempt (request, FALSE);
  request_release (request, NULL);
}
