#include "export/export.h"

#include <glib/gi18n.h>

#include "check/gate.h"
#include "export/delivery.h"
#include "export/presets.h"

gboolean
fk_export_blame (const FkExport *job, GError **error)
{
  return job->project != NULL && fk_blame_file (error, job->project);
}

static gboolean
has_levels (const FkExport *job, GError **error)
{
  if (fk_document_list (job->document, FK_KIND_LEVEL, 0)->len == 0)
    return fk_fail (error, FK_ERROR_NOT_FOUND, _ ("The project has no levels. Add or import one first."));
  if (job->preset->level != 0 && fk_document_find (job->document, FK_KIND_LEVEL, job->preset->level) == NULL)
    return fk_fail (error, FK_ERROR_NOT_FOUND,
                    _ ("The level of preset \"%s\" has been deleted. Choose another."), job->preset->name);
  return TRUE;
}

gboolean
fk_export_scope (const FkExport *job, FkPackOptions *scope, GError **error)
{
  const FkPreset *preset = job->preset;
  *scope = (FkPackOptions){ .target = fk_preset_target (preset, job->document),
                            .level = preset->level,
                            .reduce = preset->reduce };
  return (has_levels (job, error) && fk_preset_is_sound (preset, scope->target, error))
         || fk_export_blame (job, error);
}

gboolean
fk_delivery_check (FkDelivery *delivery, const FkProgram *program, GError **error)
{
  const FkExport *job = delivery->job;
  FkCheckOptions options = {
    .target = delivery->scope.target,
    .level = delivery->scope.level,
    .reduce = delivery->scope.reduce,
    .own_engine = job->preset->format == FK_FORMAT_RAW,
    .program = program,
  };
  return fk_check_allows_export (job->document, &options, job->preset->strict, job->problems,
                                 job->cancellable, error)
         || fk_export_blame (job, error);
}

gboolean
fk_delivery_advance (FkDelivery *delivery, double fraction, GError **error)
{
  const FkExport *job = delivery->job;
  if (job->progress != NULL)
    job->progress (fraction, job->progress_data);
  return !g_cancellable_set_error_if_cancelled (job->cancellable, error);
}

void
fk_delivery_add (FkDelivery *delivery, GBytes *bytes)
{
  g_autoptr (GBytes) taken = bytes;
  fk_guard_add_main (delivery->guard, delivery->place, taken, NULL);
}

void
fk_delivery_add_side (FkDelivery *delivery, GFile *folder, const char *stem, const char *suffix,
                      GBytes *bytes, FkRecogniser recognise)
{
  g_autoptr (GBytes) taken = bytes;
  g_autofree char *name = g_strconcat (stem, suffix, NULL);
  g_autoptr (GFile) file = g_file_resolve_relative_path (folder, name);
  fk_guard_add_side (delivery->guard, file, taken, recognise);
}

static GPtrArray *
levels_in_scope (FkDocument *document, FkId only)
{
  const GPtrArray *all = fk_document_list (document, FK_KIND_LEVEL, 0);
  GPtrArray *levels = g_ptr_array_new ();
  for (guint i = 0; i < all->len; i++)
    if (only == 0 || ((const FkRecord *) all->pdata[i])->id == only)
      g_ptr_array_add (levels, all->pdata[i]);
  return levels;
}

static gboolean
make_files (FkDelivery *delivery, GError **error)
{
  static gboolean (*const writers[]) (FkDelivery *, GError **) = {
    [FK_FORMAT_PACK] = fk_deliver_pack, [FK_FORMAT_EXE] = fk_deliver_program,
    [FK_FORMAT_DISK] = fk_deliver_disk, [FK_FORMAT_RAW] = fk_deliver_raw,
    [FK_FORMAT_TMX] = fk_deliver_tmx,
  };

  g_autoptr (FkReadLog) inputs = fk_read_log_new ();
  if (!writers[delivery->preset->format](delivery, error)
      || (delivery->job->depfile != NULL && !fk_deliver_depfile (delivery, error)))
    return FALSE;
  fk_guard_protect_inputs (delivery->guard, inputs);
  if (delivery->job->project != NULL)
    fk_guard_protect_input (delivery->guard, delivery->job->project);
  return TRUE;
}

gboolean
fk_export (const FkExport *job, GError **error)
{
  FkDelivery delivery = { job, job->document, job->preset };
  if (!fk_export_scope (job, &delivery.scope, error))
    return FALSE;

  g_autoptr (GPtrArray) levels = delivery.levels = levels_in_scope (job->document, job->preset->level);
  g_autoptr (GFile) place = delivery.place = g_file_new_for_path (job->preset->output);
  g_autoptr (GPtrArray) own_paths = delivery.own_paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (FkGuard) guard = delivery.guard = fk_guard_new (job->document, job->force, job->notices);
  return fk_delivery_advance (&delivery, 0, error) && make_files (&delivery, error)
         && fk_delivery_advance (&delivery, 1, error) && fk_guard_commit (guard, error);
}
