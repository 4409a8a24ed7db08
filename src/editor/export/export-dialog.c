#include "editor/export/export-dialog.h"

#include <glib/gi18n.h>
#include <string.h>

#include "editor/export/path-entry.h"
#include "editor/files/portal.h"
#include "editor/widgets/choice.h"
#include "editor/widgets/dialog.h"
#include "editor/widgets/form-row.h"
#include "export/presets.h"
#include "store/guard.h"

/* In the list of presets, beside their ids. */
enum { NO_PRESET = 0, ACE_PRESET = -1 };

G_DECLARE_FINAL_TYPE (FkExportDialog, fk_export_dialog, FK, EXPORT_DIALOG, FkDialog)

struct _FkExportDialog {
  FkDialog parent;
  FkSession *session;
  FkExportChosen chosen;
  GPtrArray *rows;    /* FkFormRow, each with its setting's name as its id */
  const char *suffix; /* that the output was last given */
  gboolean is_showing;

  GtkWidget *general, *raw, *target, *save, *delete, *remark;
  FkChoice *presets, *levels;
  FkPathEntry *output_entry, *files_entry;
  GtkEditable *name;
};

G_DEFINE_FINAL_TYPE (FkExportDialog, fk_export_dialog, FK_TYPE_DIALOG)

static FkDocument *
document_of (FkExportDialog *self)
{
  return fk_session_document (self->session);
}

static const FkField *
field_of (gpointer row)
{
  const char *id = gtk_buildable_get_buildable_id (row);
  return id != NULL ? fk_field_named (&fk_preset_schema, id) : NULL;
}

static FkPathEntry *
path_entry_of (GtkWidget *row)
{
  return field_of (row)->type == FK_FIELD_TEXT ? FK_PATH_ENTRY (gtk_widget_get_last_child (row)) : NULL;
}

static gboolean
is_level (GtkWidget *row)
{
  return field_of (row)->offset == offsetof (FkPreset, level);
}

/* Only those that the format heeds. It is the first. */
static FkPreset *
read_settings (FkExportDialog *self)
{
  FkPreset *preset = fk_record_new (FK_KIND_PRESET);
  fk_set_text (&preset->name, gtk_editable_get_text (self->name));
  for (guint i = 0; i < self->rows->len; i++) {
    GtkWidget *row = self->rows->pdata[i];
    if (!fk_format_heeds (preset->format, field_of (row)))
      continue;
    g_autofree char *path = path_entry_of (row) != NULL ? fk_path_entry_get (path_entry_of (row)) : NULL;
    if (path != NULL)
      fk_set_text (&FK_FIELD_VALUE (char *, preset, field_of (row)), path);
    else if (is_level (row))
      preset->level = fk_choice_value (self->levels);
    else
      fk_form_row_store (FK_FORM_ROW (row), preset);
  }
  return preset;
}

/* The output. */

static gboolean
is_out_of_reach (const FkPreset *preset)
{
  g_autoptr (GFile) output = g_file_new_for_path (preset->output);
  return fk_portal_gives_alone (output) && g_file_query_file_type (output, 0, NULL) != G_FILE_TYPE_DIRECTORY;
}

static char *
describe_output (const FkPreset *preset)
{
  if (*preset->output == '\0')
    return g_strdup (_ ("Choose where to write."));
  if (is_out_of_reach (preset))
    return g_strdup (
        _ ("Firkin has not been given that folder. Choose it with the button beside the output."));
  g_autofree char *name = g_filename_display_name (preset->output);
  gboolean exists = g_file_test (preset->output, G_FILE_TEST_EXISTS);
  return g_strdup_printf (exists && preset->format != FK_FORMAT_RAW ? _ ("Replaces %s") : _ ("Writes to %s"),
                          name);
}

/* For a name that the dialog makes up. "cave.tmx" becomes "cave-export.tmx" if the project is made from it.
 */
static void
set_output (FkExportDialog *self, const char *path)
{
  g_autoptr (FkGuard) guard = fk_guard_new (document_of (self), FALSE, NULL);
  fk_path_entry_set (self->output_entry, path);
  g_autofree char *whole = fk_path_entry_get (self->output_entry);
  g_autoptr (GFile) file = g_file_new_for_path (whole);
  if (fk_guard_protects (guard, file)) {
    g_autofree char *suffix = g_strconcat ("-export", self->suffix, NULL);
    g_autofree char *other = fk_output_follow_suffix (whole, self->suffix, suffix);
    if (!g_str_equal (other, whole))
      set_output (self, other);
  }
}

static void
suggest_output (FkExportDialog *self)
{
  GFile *project = fk_session_file (self->session);
  g_autofree char *stem = project != NULL ? g_file_get_basename (project) : g_strdup ("game");
  if (strrchr (stem, '.') != NULL)
    *strrchr (stem, '.') = '\0';
  g_autofree char *name = g_strconcat (stem, self->suffix, NULL);
  set_output (self, name);
}

static const char *
suffix_for (FkExportDialog *self, const FkPreset *preset)
{
  return fk_format_suffix (preset->format, fk_preset_target (preset, document_of (self)));
}

/* Showing the settings. */

static void
show_state (FkExportDialog *self)
{
  g_autoptr (FkPreset) preset = read_settings (self);
  for (guint i = 0; i < self->rows->len; i++)
    gtk_widget_set_visible (self->rows->pdata[i],
                            fk_format_heeds (preset->format, field_of (self->rows->pdata[i])));
  gtk_widget_set_visible (self->raw, preset->format == FK_FORMAT_RAW);
  fk_path_entry_set_action (self->output_entry,
                            preset->format == FK_FORMAT_RAW ? FK_CHOOSE_FOLDER : FK_CHOOSE_TO_SAVE);

  g_autoptr (GError) error = NULL;
  gboolean is_sound = fk_preset_is_sound (preset, fk_preset_target (preset, document_of (self)), &error);
  g_autofree char *remark = is_sound ? describe_output (preset) : g_strdup (error->message);
  gboolean is_ready = is_sound && *preset->output != '\0' && !is_out_of_reach (preset);
  gtk_label_set_text (GTK_LABEL (self->remark), remark);
  gtk_widget_set_css_classes (self->remark, (const char *[]){ is_ready ? "dim-label" : "error", NULL });
  fk_dialog_set_can_accept (FK_DIALOG (self), is_ready);
  gtk_widget_set_sensitive (self->save, is_ready && *preset->name != '\0');
  gtk_widget_set_sensitive (self->delete, fk_preset_find (document_of (self), preset->name) != NULL);
}

static void
show_level (FkExportDialog *self, FkId level)
{
  fk_choice_clear (self->levels);
  fk_choice_add (self->levels, 0, _ ("All levels"));
  fk_choice_add_records (self->levels, document_of (self), FK_KIND_LEVEL);
  fk_choice_set_value (self->levels, fk_choice_offers (self->levels, (int) level) ? (int) level : 0);
}

/* Settings without an output get one beside the project. */
static void
show_settings (FkExportDialog *self, const FkPreset *preset)
{
  g_autoptr (GPtrArray) presets = g_ptr_array_new ();
  g_ptr_array_add (presets, (gpointer) preset);
  self->is_showing = TRUE;
  for (guint i = 0; i < self->rows->len; i++) {
    GtkWidget *row = self->rows->pdata[i];
    if (path_entry_of (row) != NULL)
      fk_path_entry_set (path_entry_of (row), FK_FIELD_VALUE (char *, preset, field_of (row)));
    else if (is_level (row))
      show_level (self, preset->level);
    else
      fk_form_row_show (FK_FORM_ROW (row), self->session, &fk_preset_schema, presets);
  }
  self->suffix = suffix_for (self, preset);
  if (*preset->output == '\0')
    suggest_output (self);
  gtk_editable_set_text (self->name, preset->name);
  self->is_showing = FALSE;
  show_state (self);
}

static void
on_edited (FkExportDialog *self)
{
  if (self->is_showing)
    return;
  g_autoptr (FkPreset) preset = read_settings (self);
  const char *old = self->suffix;
  self->suffix = suffix_for (self, preset);
  g_autofree char *path = fk_output_follow_suffix (preset->output, old, self->suffix);
  if (!g_str_equal (path, preset->output))
    set_output (self, path);
  show_state (self);
}

/* Presets. */

static const FkPreset *
named_preset (FkExportDialog *self)
{
  return fk_preset_find (document_of (self), gtk_editable_get_text (self->name));
}

static void
list_presets (FkExportDialog *self)
{
  fk_choice_clear (self->presets);
  fk_choice_add (self->presets, NO_PRESET, _ ("No preset"));
  fk_choice_add_records (self->presets, document_of (self), FK_KIND_PRESET);
  fk_choice_add (self->presets, ACE_PRESET, _ ("Files for the Amiga C Engine (ACE)"));
  fk_choice_set_value (self->presets,
                       named_preset (self) != NULL ? (int) named_preset (self)->record.id : NO_PRESET);
  show_state (self);
}

static FkPreset *
new_settings (void)
{
  FkPreset *preset = fk_record_new (FK_KIND_PRESET);
  preset->format = FK_FORMAT_DISK;
  return preset;
}

static void
on_preset_chosen (FkExportDialog *self)
{
  int chosen = fk_choice_value (self->presets);
  g_autoptr (FkPreset) preset =
      chosen == NO_PRESET    ? new_settings ()
      : chosen == ACE_PRESET ? fk_preset_new_ace ()
                             : fk_record_ref (fk_document_find (document_of (self), FK_KIND_PRESET, chosen));
  show_settings (self, preset);
}

static void
on_save (FkExportDialog *self)
{
  g_autoptr (FkPreset) preset = read_settings (self);
  fk_preset_save (document_of (self), preset);
  list_presets (self);
}

static void
on_delete (FkExportDialog *self)
{
  fk_preset_delete (document_of (self), named_preset (self));
  list_presets (self);
}

/* The dialog. */

static void
fk_export_dialog_accept (FkDialog *dialog)
{
  FkExportDialog *self = FK_EXPORT_DIALOG (dialog);
  g_autoptr (FkPreset) preset = read_settings (self);
  self->chosen (self->session, preset);
  FK_DIALOG_CLASS (fk_export_dialog_parent_class)->accept (dialog);
}

static void
fk_export_dialog_finalize (GObject *object)
{
  g_ptr_array_unref (FK_EXPORT_DIALOG (object)->rows);
  G_OBJECT_CLASS (fk_export_dialog_parent_class)->finalize (object);
}

static void
fk_export_dialog_class_init (FkExportDialogClass *class)
{
  G_OBJECT_CLASS (class)->finalize = fk_export_dialog_finalize;
  FK_DIALOG_CLASS (class)->accept = fk_export_dialog_accept;

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  g_type_ensure (FK_TYPE_PATH_ENTRY);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/export/export-dialog.ui");
  gtk_widget_class_bind_template_child (widget, FkExportDialog, general);
  gtk_widget_class_bind_template_child (widget, FkExportDialog, raw);
  gtk_widget_class_bind_template_child (widget, FkExportDialog, target);
  gtk_widget_class_bind_template_child (widget, FkExportDialog, save);
  gtk_widget_class_bind_template_child (widget, FkExportDialog, delete);
  gtk_widget_class_bind_template_child (widget, FkExportDialog, remark);
  gtk_widget_class_bind_template_child (widget, FkExportDialog, presets);
  gtk_widget_class_bind_template_child (widget, FkExportDialog, levels);
  gtk_widget_class_bind_template_child (widget, FkExportDialog, output_entry);
  gtk_widget_class_bind_template_child (widget, FkExportDialog, files_entry);
  gtk_widget_class_bind_template_child (widget, FkExportDialog, name);
  gtk_widget_class_bind_template_callback (widget, on_edited);
  gtk_widget_class_bind_template_callback (widget, on_preset_chosen);
  gtk_widget_class_bind_template_callback (widget, on_save);
  gtk_widget_class_bind_template_callback (widget, on_delete);
}

static void
fk_export_dialog_init (FkExportDialog *self)
{
  self->rows = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  fk_path_entry_set_action (self->files_entry, FK_CHOOSE_FOLDER);
}

static void
collect_rows (FkExportDialog *self, GtkWidget *box)
{
  for (GtkWidget *row = gtk_widget_get_first_child (box); row != NULL;
       row = gtk_widget_get_next_sibling (row)) {
    if (field_of (row) == NULL)
      continue;
    g_ptr_array_add (self->rows, row);
    if (path_entry_of (row) != NULL)
      fk_path_entry_set_project (path_entry_of (row), fk_session_file (self->session));
  }
}

static void
list_targets (FkExportDialog *self)
{
  g_autofree char *of_project =
      g_strdup_printf (_ ("The project's (%s)"), fk_session_target (self->session)->title);
  const char *titles[FK_N_TARGETS + 1] = { NULL };
  for (FkTargetId id = 0; id < FK_N_TARGETS; id++)
    titles[id] = fk_target_get (id)->title;
  g_object_set (self->target, "min-label", of_project, "choices", titles, NULL);
}

void
fk_export_dialog_show (FkSession *session, const FkPreset *settings, FkExportChosen chosen)
{
  FkExportDialog *self =
      g_object_new (fk_export_dialog_get_type (), "transient-for", fk_session_window (session), NULL);
  self->session = session;
  self->chosen = chosen;
  collect_rows (self, self->general);
  collect_rows (self, self->raw);
  list_targets (self);

  g_autoptr (FkPreset) fresh = new_settings ();
  show_settings (self, settings != NULL ? settings : fresh);
  list_presets (self);
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (self)));
  gtk_window_present (GTK_WINDOW (self));
}
