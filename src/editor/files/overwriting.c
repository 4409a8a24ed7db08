#include "editor/files/overwriting.h"

#include <glib/gi18n.h>

#include "store/guard.h"

void
fk_ask_to_overwrite (FkSession *session, const GError *refusal, FkAnswered answered, gpointer data,
                     GDestroyNotify free_data)
{
  FkQuestion question = { .heading = _ ("Overwrite other work?"),
                          .detail = refusal->message,
                          .risky = _ ("_Overwrite"),
                          .safe = _ ("Choose _Another Name…") };
  fk_ask (fk_session_window (session), &question, answered, data, free_data);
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
request_release (gpointer request)
{
  g_rc_box_release_full (request, request_clear);
}

static void attempt (Request *request, gboolean force);

static void
on_answer (FkAnswer answer, gpointer data)
{
  Request *request = data;
  if (answer == FK_ANSWER_RISKY)
    attempt (request, TRUE);
  else if (answer == FK_ANSWER_SAFE)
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

  if (g_error_matches (error, FK_ERROR, FK_ERROR_PROTECTED))
    fk_ask_to_overwrite (request->session, error, on_answer, g_rc_box_acquire (request), request_release);
  else
    fk_session_show_error (request->session, _ (request->how->failure), error);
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
  request_release (request);
}
