#include "editor/export/export-form.h"

#include <glib/gi18n.h>
#include <string.h>

#include "editor/controls.h"
#include "editor/export/path-entry.h"
#include "export/presets.h"
#include "store/guard.h"

typedef struct {
  const char *field;
  const char *label, *tooltip;
  const char *const *choices; /* in the order of the field's values */
} Row;

#define CHOICES(...) ((const char *const[]){ __VA_ARGS__, NULL })

static const Row rows[] = {
  { "format", N_ ("_Format"), N_ ("What to write"),
    CHOICES (N_ ("Pack, with symbols"), N_ ("Program"), N_ ("Bootable disk"), N_ ("Raw data"),
             N_ ("Tiled map")) },
  { "target", N_ ("_Target"), N_ ("The machine to export for") },
  { "level", N_ ("_Level"), N_ ("One level, or all of them") },
  { "output", N_ ("_Output"), N_ ("Where to write, from the project's folder") },
  { "replay", N_ ("_Replay"), N_ ("A replay for the program to play; leave it empty for none") },
  { "player", N_ ("Own _game"), N_ ("Your game as an ELF file; leave it empty for Firkin's player") },
  { "files", N_ ("Own f_iles"), N_ ("A folder of files for your game to read; leave it empty for none") },
  { "reduce", N_ ("Reduce colours"), N_ ("Use the nearest colours if the target has too few") },
  { "compress", N_ ("Compress"), N_ ("Use LZ4; a disk does so anyway when it must") },
  { "strict", N_ ("Stop at warnings"), N_ ("Let warnings stop the export, as errors do") },

  { "layout", N_ ("Pixels"), N_ ("The order of rows, planes and words"),
    CHOICES (N_ ("As the target"), N_ ("Interleaved"), N_ ("Plane by plane"), N_ ("Atari")) },
  { "palette", N_ ("Colours"), N_ ("How each colour is written"),
    CHOICES (N_ ("As the target"), N_ ("OCS words"), N_ ("OCS copper moves"), N_ ("AGA words"),
             N_ ("AGA copper moves"), N_ ("LoadRGB32 table"), N_ ("ST words"), N_ ("STE words")) },
  { "map", N_ ("Map cells"), N_ ("The size of each cell"),
    CHOICES (N_ ("Words"), N_ ("Bytes"), N_ ("Longs")) },
  { "mask", N_ ("Masks"), N_ ("The mask that follows each frame"),
    CHOICES (N_ ("Blitter: set on the object, each plane"), N_ ("Set on the object, one plane"),
             N_ ("CPU: set on the background"), N_ ("None")) },
  { "shifts", N_ ("Shifts"), N_ ("Copies of each frame, evenly shifted over 16 pixels"),
    CHOICES ("1", "2", "4", "8", "16") },
  { "map_columns", N_ ("Map by columns"), N_ ("Column by column instead of row by row") },
  { "map_header", N_ ("Size before the map"), N_ ("Width and height, as two words") },
  { "map_offsets", N_ ("Offsets instead of codes"), N_ ("Each cell as its tile's offset in bytes") },
  { "sheet_order", N_ ("Codes in sheet order"), N_ ("For a game that relies on the tiles' numbers") },
  { "hardware_sprites", N_ ("Hardware sprites"), N_ ("Frames as attached Amiga sprites too") },
  { "ace", N_ ("ACE files"), N_ ("Bitmaps and palettes as the Amiga C Engine loads them") },
};

enum { N_ROWS = G_N_ELEMENTS (rows) };

struct FkExportForm {
  FkSession *session;
  GtkWidget *box, *raw;
  GtkWidget *controls[N_ROWS];
  const char *suffix; /* that the output was last given */
  gboolean is_showing;
  void (*changed) (gpointer);
  gpointer data;
};

static GtkWidget *
control_for (const FkExportForm *form, const char *field)
{
  int row = 0;
  while (!g_str_equal (rows[row].field, field))
    row++;
  return form->controls[row];
}

static gboolean
is_level (const FkField *field)
{
  return field->offset == offsetof (FkPreset, level);
}

static void
read_control (const FkExportForm *form, GtkWidget *control, const FkField *field, FkPreset *preset)
{
  if (field->type == FK_FIELD_TEXT) {
    g_autofree char *path = fk_path_entry_get (FK_PATH_ENTRY (control));
    fk_set_text (&FK_FIELD_VALUE (char *, preset, field), path);
  } else if (field->type == FK_FIELD_BOOL) {
    FK_FIELD_VALUE (int, preset, field) = gtk_check_button_get_active (GTK_CHECK_BUTTON (control));
  } else if (is_level (field)) {
    preset->level = fk_choice_get_record (control, fk_session_document (form->session), FK_KIND_LEVEL);
  } else {
    FK_FIELD_VALUE (int, preset, field) =
        (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (control)) + field->min;
  }
}

FkPreset *
fk_export_form_read (const FkExportForm *form)
{
  FkPreset *preset = fk_record_new (FK_KIND_PRESET);
  for (int i = 0; i < N_ROWS; i++) {
    const FkField *field = fk_field_named (&fk_preset_schema, rows[i].field);
    if (fk_format_heeds (preset->format, field))
      read_control (form, form->controls[i], field, preset);
  }
  return preset;
}

static void
show_control (const FkExportForm *form, GtkWidget *control, const FkField *field, const FkPreset *preset)
{
  if (field->type == FK_FIELD_TEXT) {
    fk_path_entry_set (FK_PATH_ENTRY (control), FK_FIELD_VALUE (char *, preset, field));
  } else if (field->type == FK_FIELD_BOOL) {
    gtk_check_button_set_active (GTK_CHECK_BUTTON (control), FK_FIELD_VALUE (int, preset, field));
  } else if (is_level (field)) {
    fk_choice_show_records (control, fk_session_document (form->session), FK_KIND_LEVEL, _ ("All levels"),
                            preset->level);
  } else {
    gtk_drop_down_set_selected (GTK_DROP_DOWN (control),
                                (guint) (FK_FIELD_VALUE (int, preset, field) - field->min));
  }
}

static const char *
suffix_for (const FkExportForm *form, const FkPreset *preset)
{
  return fk_format_suffix (preset->format, fk_preset_target (preset, fk_session_document (form->session)));
}

static void
show_rows_of (FkExportForm *form, FkFormat format)
{
  for (int i = 0; i < N_ROWS; i++)
    gtk_widget_set_visible (form->controls[i],
                            fk_format_heeds (format, fk_field_named (&fk_preset_schema, rows[i].field)));
  fk_path_entry_set_action (FK_PATH_ENTRY (control_for (form, "files")), FK_CHOOSE_FOLDER);
  gtk_widget_set_visible (form->raw, format == FK_FORMAT_RAW);
  fk_path_entry_set_action (FK_PATH_ENTRY (control_for (form, "output")),
                            format == FK_FORMAT_RAW ? FK_CHOOSE_FOLDER : FK_CHOOSE_TO_SAVE);
}

/* For a name that the form makes up. "cave.tmx" becomes "cave-export.tmx" if the project is made from it. */
static void
set_output (FkExportForm *form, const char *path)
{
  FkPathEntry *entry = FK_PATH_ENTRY (control_for (form, "output"));
  g_autoptr (FkGuard) guard = fk_guard_new (fk_session_document (form->session), FALSE, NULL);
  fk_path_entry_set (entry, path);
  g_autofree char *whole = fk_path_entry_get (entry);
  g_autoptr (GFile) file = g_file_new_for_path (whole);
  if (fk_guard_protects (guard, file)) {
    g_autofree char *suffix = g_strconcat ("-export", form->suffix, NULL);
    g_autofree char *other = fk_output_follow_suffix (whole, form->suffix, suffix);
    if (!g_str_equal (other, whole))
      set_output (form, other);
  }
}

static void
suggest_output (FkExportForm *form)
{
  GFile *project = fk_session_file (form->session);
  g_autofree char *stem = project != NULL ? g_file_get_basename (project) : g_strdup ("game");
  if (strrchr (stem, '.') != NULL)
    *strrchr (stem, '.') = '\0';
  g_autofree char *name = g_strconcat (stem, form->suffix, NULL);
  set_output (form, name);
}

void
fk_export_form_show (FkExportForm *form, const FkPreset *preset)
{
  form->is_showing = TRUE;
  for (int i = 0; i < N_ROWS; i++)
    show_control (form, form->controls[i], fk_field_named (&fk_preset_schema, rows[i].field), preset);
  form->suffix = suffix_for (form, preset);
  if (*preset->output == '\0')
    suggest_output (form);
  show_rows_of (form, preset->format);
  form->is_showing = FALSE;
}

static void
follow_suffix (FkExportForm *form, const FkPreset *preset)
{
  const char *old = form->suffix;
  form->suffix = suffix_for (form, preset);
  g_autofree char *path = fk_output_follow_suffix (preset->output, old, form->suffix);
  if (!g_str_equal (path, preset->output))
    set_output (form, path);
}

static void
on_edited (FkExportForm *form)
{
  if (form->is_showing)
    return;
  g_autoptr (FkPreset) preset = fk_export_form_read (form);
  follow_suffix (form, preset);
  show_rows_of (form, preset->format);
  form->changed (form->data);
}

static GtkWidget *
new_target_choice (FkExportForm *form)
{
  g_autofree char *of_project =
      g_strdup_printf (_ ("The project's (%s)"), fk_session_target (form->session)->title);
  const char *texts[FK_N_TARGETS + 2] = { of_project };
  for (FkTargetId id = 0; id < FK_N_TARGETS; id++)
    texts[id + 1] = fk_target_get (id)->title;

  GtkWidget *choice = fk_choice (NULL);
  fk_choice_show (choice, texts, 0);
  return choice;
}

static GtkWidget *
add_row (FkExportForm *form, GtkWidget *grid, const Row *row, const FkField *field)
{
  const char *label = _ (row->label);
  const char *signal = "notify::selected";
  GtkWidget *control = NULL;
  if (field->type == FK_FIELD_TEXT) {
    g_autofree char *name = fk_plain_label (label);
    control = fk_path_entry_new (fk_session_file (form->session), name);
    signal = "changed";
  } else if (field->type == FK_FIELD_BOOL) {
    control = gtk_check_button_new_with_mnemonic (g_steal_pointer (&label));
    signal = "toggled";
  } else {
    control =
        field->offset == offsetof (FkPreset, target) ? new_target_choice (form) : fk_choice (row->choices);
  }
  g_signal_connect_swapped (control, signal, G_CALLBACK (on_edited), form);
  return fk_form_add (grid, label, control, _ (row->tooltip));
}

FkExportForm *
fk_export_form_new (FkSession *session, GtkWidget *general, void (*changed) (gpointer), gpointer data)
{
  FkExportForm *form = g_new (FkExportForm, 1);
  *form = (FkExportForm){ session, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4 * FK_SPACING), fk_form_new (),
                          .changed = changed, .data = data };
  gtk_widget_set_size_request (form->raw, 380, -1);
  gtk_box_append (GTK_BOX (form->box), general);
  gtk_box_append (GTK_BOX (form->box), form->raw);
  for (int i = 0; i < N_ROWS; i++) {
    const FkField *field = fk_field_named (&fk_preset_schema, rows[i].field);
    form->controls[i] =
        add_row (form, fk_format_heeds (FK_FORMAT_EXE, field) ? general : form->raw, &rows[i], field);
  }
  return form;
}

void
fk_export_form_free (FkExportForm *form)
{
  g_free (form);
}

GtkWidget *
fk_export_form_widget (const FkExportForm *form)
{
  return form->box;
}
