#include "editor/import/dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/controls.h"
#include "editor/import/trial.h"
#include "editor/widgets/dialog.h"
#include "import/guess.h"
#include "model/paint/stamp.h"

enum { INTO_NEW_PROJECT, INTO_THIS_PROJECT };
enum { PICTURE_WIDTH = 520, PICTURE_HEIGHT = 300, NOTICES_HEIGHT = 110, LARGEST_ZOOM = 4, PROGRESS_MS = 100 };

typedef struct {
  FkSession *session;
  GFile *file;
  FkDialog *window;
  GtkWidget *into, *as, *transparent, *cell_width, *cell_height, *margin, *spacing, *reduce;
  GtkWidget *picture, *counts, *progress, *notices;

  FkTrial *trial;
  guint64 revision;     /* of the project, when the trial took its snapshot */
  guint progress_timer; /* 0 once the trial has ended */
  FkRaster *shown;      /* stays while the next trial runs */
  FkSourceKind source;  /* unknown until the first trial has told */
} Dialog;

static void try_again (Dialog *dialog);

static gboolean
is_into_project (const Dialog *dialog)
{
  return gtk_drop_down_get_selected (GTK_DROP_DOWN (dialog->into)) == INTO_THIS_PROJECT;
}

static int
number_in (GtkWidget *entry)
{
  return gtk_widget_get_sensitive (entry) ? gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (entry)) : 0;
}

static gboolean
read_options (const Dialog *dialog, FkImportOptions *options)
{
  if (dialog->source != FK_SOURCE_UNKNOWN)
    options->as = FK_IMPORT_LEVEL + gtk_drop_down_get_selected (GTK_DROP_DOWN (dialog->as));
  if (is_into_project (dialog) && fk_session_palette (dialog->session) != NULL)
    options->palette = fk_session_palette (dialog->session)->record.id;
  options->reduce = gtk_check_button_get_active (GTK_CHECK_BUTTON (dialog->reduce));
  options->margin = number_in (dialog->margin);
  options->spacing = number_in (dialog->spacing);

  /* One side alone means a square. */
  int width = number_in (dialog->cell_width);
  int height = number_in (dialog->cell_height);
  options->cell_width = width > 0 ? width : height;
  options->cell_height = height > 0 ? height : width;

  g_autofree char *transparent = g_strdup (gtk_editable_get_text (GTK_EDITABLE (dialog->transparent)));
  return fk_import_parse_transparent (g_strstrip (transparent), options);
}

/* What is shown. */

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Dialog *dialog = data;
  fk_draw_chequers (cr, 0, 0, width, height);
  if (dialog->shown == NULL)
    return;

  double across = cairo_image_surface_get_width (dialog->shown);
  double down = cairo_image_surface_get_height (dialog->shown);
  double zoom = MIN (width / across, height / down);
  zoom = zoom >= 1 ? MIN (floor (zoom), LARGEST_ZOOM) : zoom;
  fk_draw_crisp (cr, dialog->shown, floor ((width - across * zoom) / 2), floor ((height - down * zoom) / 2),
                 zoom);
}

static void
show (Dialog *dialog, FkRaster *likeness, const char *heading, const char *details)
{
  g_clear_pointer (&dialog->shown, cairo_surface_destroy);
  dialog->shown = likeness != NULL ? cairo_surface_reference (likeness) : NULL;
  gtk_widget_queue_draw (dialog->picture);
  gtk_widget_set_opacity (dialog->progress, 0);
  gtk_label_set_text (GTK_LABEL (dialog->counts), heading);
  gtk_label_set_text (GTK_LABEL (dialog->notices), details);
  if (likeness == NULL)
    gtk_widget_add_css_class (dialog->counts, "error");
  else
    gtk_widget_remove_css_class (dialog->counts, "error");
  fk_dialog_set_can_accept (dialog->window, likeness != NULL);
}

static void
show_failure (Dialog *dialog, const GError *error)
{
  show (dialog, NULL,
        g_error_matches (error, FK_ERROR, FK_ERROR_COLOURS) ? _ ("Too many colours: tick \"Reduce colours\"")
                                                            : _ ("It cannot be imported like this"),
        error->message);
}

static void
show_result (Dialog *dialog, const FkTrial *trial)
{
  g_autofree char *counts = fk_import_describe (&trial->summary);
  g_autofree char *heading = g_strdup_printf ("%s: %s", trial->summary.format, counts);
  g_autoptr (GString) details = g_string_new (NULL);
  for (guint i = 0; i < trial->notices->lines->len; i++)
    g_string_append_printf (details, "%s• %s", i > 0 ? "\n" : "",
                            (const char *) trial->notices->lines->pdata[i]);
  show (dialog, trial->likeness, heading,
        details->len > 0 ? details->str : _ ("Nothing is approximated or left out."));
}

static void
enable_options (Dialog *dialog)
{
  FkImportAs as = FK_IMPORT_LEVEL + gtk_drop_down_get_selected (GTK_DROP_DOWN (dialog->as));
  gboolean has_art = dialog->source == FK_SOURCE_PICTURE || dialog->source == FK_SOURCE_MAP;
  GtkWidget *of_grid[] = { dialog->cell_width, dialog->cell_height, dialog->margin, dialog->spacing };
  for (gsize i = 0; i < G_N_ELEMENTS (of_grid); i++)
    gtk_widget_set_sensitive (of_grid[i], dialog->source == FK_SOURCE_PICTURE && as != FK_IMPORT_PALETTE);
  gtk_widget_set_sensitive (dialog->as, has_art);
  gtk_widget_set_sensitive (dialog->transparent, has_art);
  gtk_widget_set_sensitive (dialog->reduce, has_art);
}

/* Trials. */

/* From a trial of the picture as a level. A level is seldom brought into a project, and a picture too large
 * to be kept with its sheet is seldom anything else. */
static FkImportAs
likely_use (const Dialog *dialog, const FkTrial *trial)
{
  const FkSheet *sheet = fk_document_find (trial->document, FK_KIND_SHEET, trial->summary.sheet);
  if (trial->error == NULL && sheet != NULL && sheet->picture != NULL)
    return fk_import_guess_use (sheet->picture, !is_into_project (dialog));
  return is_into_project (dialog) ? FK_IMPORT_TILES : FK_IMPORT_LEVEL;
}

/* Returns whether the first trial, which could not know what the file is, made the right thing of it. */
static gboolean
learn_source (Dialog *dialog, const FkImportSummary *summary)
{
  FkImportAs guessed = MAX (summary->as, FK_IMPORT_LEVEL);
  FkImportAs as = summary->source == FK_SOURCE_PICTURE ? likely_use (dialog, dialog->trial) : guessed;

  g_signal_handlers_block_by_func (dialog->as, try_again, dialog);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (dialog->as), as - FK_IMPORT_LEVEL);
  g_signal_handlers_unblock_by_func (dialog->as, try_again, dialog);
  dialog->source = summary->source;
  enable_options (dialog);
  return as == guessed;
}

static void
on_trial_ended (gpointer data)
{
  Dialog *dialog = data;
  g_clear_handle_id (&dialog->progress_timer, g_source_remove);
  if (dialog->source == FK_SOURCE_UNKNOWN && !learn_source (dialog, &dialog->trial->summary))
    try_again (dialog);
  else if (dialog->trial->error != NULL)
    show_failure (dialog, dialog->trial->error);
  else
    show_result (dialog, dialog->trial);
}

static gboolean
show_progress (gpointer data)
{
  Dialog *dialog = data;
  gtk_widget_set_opacity (dialog->progress, 1);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (dialog->progress),
                                 g_atomic_int_get (&dialog->trial->thousandths) / 1000.0);
  return G_SOURCE_CONTINUE;
}

static void
stop_trial (Dialog *dialog)
{
  g_clear_handle_id (&dialog->progress_timer, g_source_remove);
  g_clear_pointer (&dialog->trial, fk_trial_drop);
}

static void
try_again (Dialog *dialog)
{
  FkDocument *project = fk_session_document (dialog->session);
  FkImportOptions options = FK_IMPORT_OPTIONS_INIT;
  stop_trial (dialog);
  enable_options (dialog);
  if (!read_options (dialog, &options)) {
    show (dialog, NULL, _ ("What is transparent?"),
          _ ("Give an index from 0 to 255, a colour as #RRGGBB, or \"none\"."));
    return;
  }

  fk_dialog_set_can_accept (dialog->window, FALSE);
  gtk_widget_remove_css_class (dialog->counts, "error");
  gtk_label_set_text (GTK_LABEL (dialog->counts), _ ("Reading…"));
  dialog->revision = fk_document_revision (project);
  dialog->trial =
      fk_trial_start (is_into_project (dialog) ? fk_document_snapshot (project) : fk_document_new (),
                      dialog->file, &options, on_trial_ended, dialog);
  dialog->progress_timer = g_timeout_add (PROGRESS_MS, show_progress, dialog);
}

/* A sheet may have been reloaded behind the dialog, and then the trial's snapshot is out of date. */
static void
on_settled (FkDialog *window)
{
  Dialog *dialog = g_object_get_data (G_OBJECT (window), "import");
  if (dialog != NULL && is_into_project (dialog))
    try_again (dialog);
}

static void
show_what_came (FkSession *session, const FkImportSummary *summary, guint n_tiles_before)
{
  if (summary->level != 0) {
    fk_session_set_level (session, summary->level);
    return;
  }

  const GPtrArray *tiles = fk_document_list (fk_session_document (session), FK_KIND_TILE, 0);
  const GPtrArray *types = fk_document_list (fk_session_document (session), FK_KIND_OBJECT_TYPE, 0);
  if (summary->n_sprites > 0 && types->len > 0) {
    fk_session_set_object_type (session, ((const FkRecord *) types->pdata[types->len - 1])->id);
    fk_session_set_tool (session, "place");
  } else if (tiles->len > n_tiles_before) {
    FkId first = ((const FkRecord *) tiles->pdata[n_tiles_before])->id;
    g_autoptr (FkGrid) stamp = fk_stamp_new_single (first);
    fk_session_select_tiles (session, &first, 1);
    fk_session_set_stamp (session, stamp);
    fk_session_set_tool (session, "stamp");
  }
  fk_session_reveal (session, FK_PANE_ART);
}

static void
accept_trial (Dialog *dialog, const FkTrial *trial)
{
  if (is_into_project (dialog)) {
    FkDocument *project = fk_session_document (dialog->session);
    guint n_tiles = fk_document_list (project, FK_KIND_TILE, 0)->len;
    fk_import_accept (project, trial->document);
    show_what_came (dialog->session, &trial->summary, n_tiles);
  } else {
    /* Without the import in its history, which could be undone to a project with nothing in it. */
    g_autoptr (FkDocument) document = fk_document_snapshot (trial->document);
    fk_session_offer (dialog->session, document, fk_document_project (document)->name);
  }
}

static void
on_accept (FkDialog *window, Dialog *dialog)
{
  if (is_into_project (dialog)
      && dialog->revision != fk_document_revision (fk_session_document (dialog->session))) {
    g_signal_stop_emission_by_name (window, "accept");
    try_again (dialog);
  } else {
    accept_trial (dialog, dialog->trial);
  }
}

/* The window. */

static GtkWidget *
add_number (Dialog *dialog, GtkWidget *form, const char *label, int max, const char *tooltip)
{
  GtkWidget *entry = fk_form_add (form, label, fk_number_entry (0, max), tooltip);
  g_signal_connect_swapped (entry, "value-changed", G_CALLBACK (try_again), dialog);
  return entry;
}

static gboolean
show_zero_as_auto (GtkSpinButton *entry)
{
  gboolean is_zero = gtk_spin_button_get_value_as_int (entry) == 0;
  if (is_zero)
    gtk_editable_set_text (GTK_EDITABLE (entry), _ ("Auto"));
  return is_zero;
}

static GtkWidget *
add_cell_size (Dialog *dialog, GtkWidget *form, const char *label)
{
  GtkWidget *entry =
      add_number (dialog, form, label, FK_MAX_SPRITE_SIZE,
                  _ ("Of the picture's grid. Auto is 16 for tiles; sprites are found by their shapes."));
  gtk_spin_button_set_numeric (GTK_SPIN_BUTTON (entry), FALSE);
  g_signal_connect (entry, "output", G_CALLBACK (show_zero_as_auto), NULL);
  show_zero_as_auto (GTK_SPIN_BUTTON (entry));
  return entry;
}

static GtkWidget *
make_options (Dialog *dialog, gboolean as_new_project)
{
  static const char *const places[] = { N_ ("A new project"), N_ ("This project"), NULL };
  static const char *const uses[] = { N_ ("Level"), N_ ("Tiles"), N_ ("Sprites"), N_ ("Palette"), NULL };
  gboolean has_project = fk_session_has_project (dialog->session);
  GtkWidget *form = fk_form_new ();

  /* Translators: labels the choice between a new project and this one. */
  dialog->into = fk_form_add (form, _ ("Into"), fk_choice (places), _ ("Where the file's contents go"));
  gtk_drop_down_set_selected (GTK_DROP_DOWN (dialog->into),
                              has_project && !as_new_project ? INTO_THIS_PROJECT : INTO_NEW_PROJECT);
  gtk_widget_set_sensitive (dialog->into, has_project);
  /* Translators: labels the choice of level, tiles, sprites or palette. */
  dialog->as = fk_form_add (form, _ ("As"), fk_choice (uses), _ ("What to make of the file"));
  dialog->transparent = fk_form_add (form, _ ("Transparent"), gtk_entry_new (),
                                     _ ("An index, a colour as #RRGGBB, or \"none\""));
  gtk_entry_set_placeholder_text (GTK_ENTRY (dialog->transparent), _ ("As in the file"));
  gtk_editable_set_width_chars (GTK_EDITABLE (dialog->transparent), 12);
  dialog->cell_width = add_cell_size (dialog, form, _ ("Cell width"));
  dialog->cell_height = add_cell_size (dialog, form, _ ("Cell height"));
  dialog->margin = add_number (dialog, form, _ ("Margin"), G_MAXINT16, _ ("Pixels before the first cell"));
  dialog->spacing = add_number (dialog, form, _ ("Spacing"), G_MAXINT16, _ ("Pixels between cells"));
  dialog->reduce =
      fk_form_add (form, NULL, gtk_check_button_new_with_label (_ ("Reduce colours")),
                   _ ("Fit more than 256 colours into a palette; in this project, take its nearest ones"));

  g_signal_connect_swapped (dialog->into, "notify::selected", G_CALLBACK (try_again), dialog);
  g_signal_connect_swapped (dialog->as, "notify::selected", G_CALLBACK (try_again), dialog);
  g_signal_connect_swapped (dialog->transparent, "changed", G_CALLBACK (try_again), dialog);
  g_signal_connect_swapped (dialog->reduce, "toggled", G_CALLBACK (try_again), dialog);
  gtk_widget_set_hexpand (form, FALSE);
  return form;
}

static GtkWidget *
make_result (Dialog *dialog)
{
  dialog->picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_WIDTH, "content-height",
                                  PICTURE_HEIGHT, "hexpand", TRUE, "vexpand", TRUE, "focusable", TRUE,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (dialog->picture), draw_picture, dialog, NULL);
  dialog->progress = g_object_new (GTK_TYPE_PROGRESS_BAR, "opacity", 0.0, NULL);
  dialog->counts = fk_heading ("");
  dialog->notices =
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign",
                    0.0, "selectable", TRUE, "can-focus", FALSE, "max-width-chars", 1, NULL);

  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, FK_SPACING));
  gtk_box_append (box, fk_describe (dialog->picture, _ ("What will be imported"), NULL));
  gtk_box_append (box, fk_describe (dialog->progress, _ ("Progress"), NULL));
  gtk_box_append (box, dialog->counts);
  gtk_box_append (box, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", dialog->notices, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, "min-content-height", NOTICES_HEIGHT,
                                     "overlay-scrolling", FALSE, NULL));
  return GTK_WIDGET (box);
}

/* Controls still signal while their window is taken apart. */
static void
on_closed (GtkWidget *window, Dialog *dialog)
{
  GtkWidget *controls[] = { dialog->into,        dialog->as,     dialog->transparent, dialog->cell_width,
                            dialog->cell_height, dialog->margin, dialog->spacing,     dialog->reduce };
  for (gsize i = 0; i < G_N_ELEMENTS (controls); i++)
    g_signal_handlers_disconnect_by_data (controls[i], dialog);
  g_signal_handlers_disconnect_by_data (window, dialog);
  g_object_set_data (G_OBJECT (window), "import", NULL);

  stop_trial (dialog);
  g_clear_pointer (&dialog->shown, cairo_surface_destroy);
  g_object_unref (dialog->file);
  g_free (dialog);
}

void
fk_import_dialog_show (FkSession *session, GFile *file, gboolean as_new_project)
{
  Dialog *dialog = g_new (Dialog, 1);
  *dialog = (Dialog){ session, g_object_ref (file) };
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3 * FK_SPACING);
  gtk_box_append (GTK_BOX (content), make_options (dialog, as_new_project));
  gtk_box_append (GTK_BOX (content), make_result (dialog));

  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : "");
  g_autofree char *title = g_strdup_printf (_ ("Import \"%s\""), name);
  dialog->window = fk_dialog_new (fk_session_window (session), title, content, _ ("_Import"));
  g_object_set_data (G_OBJECT (dialog->window), "import", dialog);
  g_signal_connect (dialog->window, "accept", G_CALLBACK (on_accept), dialog);
  g_signal_connect (dialog->window, "unrealize", G_CALLBACK (on_closed), dialog);
  g_signal_connect_object (session, "settled", G_CALLBACK (on_settled), dialog->window, G_CONNECT_SWAPPED);

  /* The Enter that answered the file chooser, or that ends a number, must not accept a result unseen. */
  gtk_window_set_default_widget (GTK_WINDOW (dialog->window), NULL);
  gtk_window_set_focus (GTK_WINDOW (dialog->window), dialog->picture);
  try_again (dialog);
  gtk_window_present (GTK_WINDOW (dialog->window));
}
