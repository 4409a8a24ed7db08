#include "editor/import/trial.h"

#include "editor/import/rendering.h"

typedef struct {
  FkTrial trial;
  FkTrialEnded ended;
  gpointer data;
} Running;

static void
clear_trial (FkTrial *trial)
{
  g_object_unref (trial->file);
  g_object_unref (trial->options.cancellable);
  g_object_unref (trial->document);
  g_clear_error (&trial->error);
  fk_notices_free (trial->notices);
  g_clear_pointer (&trial->rendering, cairo_surface_destroy);
}

static void
release (gpointer trial)
{
  g_atomic_rc_box_release_full (trial, (GDestroyNotify) clear_trial);
}

static void
on_progress (double fraction, gpointer trial)
{
  g_atomic_int_set (&((FkTrial *) trial)->thousandths, (int) (fraction * 1000));
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  FkTrial *trial = data;
  FkId first_tile = fk_document_next_id (trial->document, FK_KIND_TILE);
  FkId first_sprite = fk_document_next_id (trial->document, FK_KIND_SPRITE);
  if (fk_import (trial->document, trial->file, &trial->options, &trial->summary, trial->notices,
                 &trial->error))
    trial->rendering = fk_import_render (trial->document, &trial->summary, first_tile, first_sprite);
  g_task_return_boolean (task, TRUE);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  const Running *running = data;
  if (!g_cancellable_is_cancelled (running->trial.options.cancellable))
    running->ended (running->data);
}

FkTrial *
fk_trial_start (FkDocument *document, GFile *file, const FkImportOptions *options, FkTrialEnded ended,
                gpointer data)
{
  Running *running = g_atomic_rc_box_new (Running);
  *running =
      (Running){ { g_object_ref (file), *options, document, .notices = fk_notices_new () }, ended, data };
  running->trial.options.cancellable = g_cancellable_new ();
  running->trial.options.progress = on_progress;
  running->trial.options.progress_data = running;

  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_done, running);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (running), release);
  g_task_run_in_thread (task, work);
  return &running->trial;
}

void
fk_trial_drop (FkTrial *trial)
{
  g_cancellable_cancel (trial->options.cancellable);
  release (trial);
}
