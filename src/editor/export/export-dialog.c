#include "editor/export/export-dialog.h"

#include <glib/gi18n.h>

#include "editor/controls.h"
#include "editor/export/export-form.h"
#include "editor/files/portal.h"
#include "editor/widgets/dialog.h"
#include "export/presets.h"

typedef struct {
  FkSession *session;
  FkExportChosen chosen;
  FkDialog *window;
  FkExportForm *form;
  GtkWidget *presets, *name, *save, *delete, *remark;
  gboolean is_listing;
} Dialog;

static FkDocument *
document_of (const Dialog *dialog)
{
  return fk_session_document (dialog->session);
}

static const char *
name_typed (const Dialog *dialog)
{
  return gtk_editable_get_text (GTK_EDITABLE (dialog->name));
}

static FkPreset *
new_settings (void)
{
  FkPreset *preset = fk_record_new (FK_KIND_PRESET);
  preset->format = FK_FORMAT_DISK;
  return preset;
}

/* First no preset, then the project's, then the one for ACE. */
static void
list_presets (Dialog *dialog)
{
  const GPtrArray *presets = fk_document_list (document_of (dialog), FK_KIND_PRESET, 0);
  const FkPreset *current = fk_preset_find (document_of (dialog), name_typed (dialog));
  g_autofree const char **names = g_new0 (const char *, presets->len + 3);
  names[0] = _ ("No preset");
  for (guint i = 0; i < presets->len; i++)
    names[i + 1] = ((const FkPreset *) presets->pdata[i])->name;
  names[presets->len + 1] = _ ("Files for the Amiga C Engine (ACE)");

  dialog->is_listing = TRUE;
  fk_choice_show (dialog->presets, names,
                  current != NULL ? fk_document_index_of (document_of (dialog), current) + 1 : 0);
  dialog->is_listing = FALSE;
}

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

static void
update (gpointer data)
{
  Dialog *dialog = data;
  g_autoptr (FkPreset) preset = fk_export_form_read (dialog->form);
  g_autoptr (GError) error = NULL;
  gboolean is_sound = fk_preset_is_sound (preset, fk_preset_target (preset, document_of (dialog)), &error);
  g_autofree char *remark = is_sound ? describe_output (preset) : g_strdup (error->message);
  gboolean is_ready = is_sound && *preset->output != '\0' && !is_out_of_reach (preset);

  gtk_label_set_text (GTK_LABEL (dialog->remark), remark);
  gtk_widget_set_css_classes (dialog->remark, (const char *[]){ is_ready ? "dim-label" : "error", NULL });
  fk_dialog_set_can_accept (dialog->window, is_ready);
  gtk_widget_set_sensitive (dialog->save, is_ready && *name_typed (dialog) != '\0');
  gtk_widget_set_sensitive (dialog->delete,
                            fk_preset_find (document_of (dialog), name_typed (dialog)) != NULL);
}

static void
show_settings (Dialog *dialog, const FkPreset *preset)
{
  fk_export_form_show (dialog->form, preset);
  gtk_editable_set_text (GTK_EDITABLE (dialog->name), preset->name);
  update (dialog);
}

static FkPreset *
read_settings (const Dialog *dialog)
{
  FkPreset *preset = fk_export_form_read (dialog->form);
  fk_set_text (&preset->name, name_typed (dialog));
  return preset;
}

static void
on_preset_chosen (Dialog *dialog)
{
  const GPtrArray *presets = fk_document_list (document_of (dialog), FK_KIND_PRESET, 0);
  guint chosen = gtk_drop_down_get_selected (GTK_DROP_DOWN (dialog->presets));
  if (dialog->is_listing)
    return;
  g_autoptr (FkPreset) preset = chosen == 0             ? new_settings ()
                                : chosen > presets->len ? fk_preset_new_ace ()
                                                        : fk_record_ref (presets->pdata[chosen - 1]);
  show_settings (dialog, preset);
}

static void
on_save (Dialog *dialog)
{
  g_autoptr (FkPreset) preset = read_settings (dialog);
  fk_preset_save (document_of (dialog), preset);
  list_presets (dialog);
  update (dialog);
}

static void
on_delete (Dialog *dialog)
{
  fk_preset_delete (document_of (dialog), fk_preset_find (document_of (dialog), name_typed (dialog)));
  list_presets (dialog);
  update (dialog);
}

static void
on_accept (Dialog *dialog)
{
  g_autoptr (FkPreset) preset = read_settings (dialog);
  dialog->chosen (dialog->session, preset);
}

static GtkWidget *
new_saving_row (Dialog *dialog)
{
  dialog->name = fk_describe (gtk_entry_new (), _ ("Preset name"), NULL);
  gtk_entry_set_placeholder_text (GTK_ENTRY (dialog->name), _ ("Preset name"));
  gtk_widget_set_hexpand (dialog->name, TRUE);
  dialog->save =
      fk_text_button (_ ("_Save Preset"),
                      _ ("Keep these settings in the project, for here and for \"firkin export --preset\""));
  dialog->delete = fk_icon_button ("user-trash-symbolic", _ ("Delete Preset"), NULL);

  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, FK_SPACING);
  gtk_box_append (GTK_BOX (row), dialog->name);
  gtk_box_append (GTK_BOX (row), dialog->save);
  gtk_box_append (GTK_BOX (row), dialog->delete);
  return row;
}

static GtkWidget *
new_content (Dialog *dialog)
{
  GtkWidget *general = fk_form_new ();
  gtk_widget_set_size_request (general, 440, -1);
  dialog->presets =
      fk_form_add (general, _ ("_Preset"), fk_choice (NULL), _ ("Settings saved in the project"));
  dialog->form = fk_export_form_new (dialog->session, general, update, dialog);
  dialog->remark = fk_hint ("");

  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2 * FK_SPACING);
  gtk_box_append (GTK_BOX (content), fk_export_form_widget (dialog->form));
  gtk_box_append (GTK_BOX (content), new_saving_row (dialog));
  gtk_box_append (GTK_BOX (content), dialog->remark);
  return content;
}

static void
dialog_free (gpointer data)
{
  fk_export_form_free (((Dialog *) data)->form);
  g_free (data);
}

void
fk_export_dialog_show (FkSession *session, const FkPreset *settings, FkExportChosen chosen)
{
  Dialog *dialog = g_new (Dialog, 1);
  *dialog = (Dialog){ session, chosen };
  dialog->window =
      fk_dialog_new (fk_session_window (session), _ ("Export"), new_content (dialog), _ ("_Export"));
  gtk_window_set_resizable (GTK_WINDOW (dialog->window), FALSE);
  g_object_set_data_full (G_OBJECT (dialog->window), "fk-export-dialog", dialog, dialog_free);

  const GPtrArray *presets = fk_document_list (document_of (dialog), FK_KIND_PRESET, 0);
  g_autoptr (FkPreset) fresh = new_settings ();
  show_settings (dialog, settings != NULL ? settings : presets->len > 0 ? presets->pdata[0] : fresh);
  list_presets (dialog);

  g_signal_connect_swapped (dialog->presets, "notify::selected", G_CALLBACK (on_preset_chosen), dialog);
  g_signal_connect_swapped (dialog->name, "changed", G_CALLBACK (update), dialog);
  g_signal_connect_swapped (dialog->save, "clicked", G_CALLBACK (on_save), dialog);
  g_signal_connect_swapped (dialog->delete, "clicked", G_CALLBACK (on_delete), dialog);
  g_signal_connect_swapped (dialog->window, "accept", G_CALLBACK (on_accept), dialog);
  gtk_widget_grab_focus (gtk_window_get_default_widget (GTK_WINDOW (dialog->window)));
  gtk_window_present (GTK_WINDOW (dialog->window));
}
