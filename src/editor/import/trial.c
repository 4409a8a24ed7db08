#include "editor/import/trial.h"

#include "editor/import/rendering.h"
#include "store/store.h"

typedef struct {
  FkTrial trial;
  FkTrialEnded ended;
  gpointer data;
} Running;

static void
clear_trial (FkTrial *trial)
{
  g_object_unref (trial->file);
  g_free ((char *) trial->options.level);
  g_strfreev (trial->level_names);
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

static GStrv
list_levels (GFile *file)
{
  g_autoptr (FkDocument) project = fk_store_load (file, NULL, NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  const GPtrArray *levels =
      project != NULL ? fk_document_list (project, FK_KIND_LEVEL, 0) : &(GPtrArray){ 0 };
  for (guint i = 0; i < levels->len; i++)
    g_strv_builder_add (names, ((const FkLevel *) levels->pdata[i])->name);
  return g_strv_builder_end (names);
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
  if (trial->summary.source == FK_SOURCE_PROJECT && trial->options.as == FK_IMPORT_AUTO)
    trial->level_names = list_levels (trial->file);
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
  running->trial.options.level = g_strdup (options->level);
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
