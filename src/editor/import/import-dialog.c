#include "editor/import/import-dialog.h"

#include <glib/gi18n.h>

#include "base/files.h"
#include "editor/import/rendering.h"
#include "editor/import/trial.h"
#include "editor/import/zoom-view.h"
#include "editor/widgets/choice.h"
#include "editor/widgets/dialog.h"
#include "editor/widgets/number-entry.h"
#include "import/guess.h"
#include "model/paint/stamp.h"

enum { INTO_NEW_PROJECT, INTO_THIS_PROJECT };
enum { ALL_LEVELS = -1, PROGRESS_MS = 100 };

G_DECLARE_FINAL_TYPE (FkImportDialog, fk_import_dialog, FK, IMPORT_DIALOG, FkDialog)

struct _FkImportDialog {
  FkDialog parent;
  FkSession *session; /* NULL once it has closed */
  GFile *file;
  FkTrial *trial;
  guint64 revision;     /* of the project, when the trial took its snapshot */
  guint progress_timer; /* 0 once the trial has ended */
  FkRaster *result;     /* stays while the next trial runs */
  FkSourceKind source;  /* unknown until the first trial has told */
  GStrv level_names;    /* of a project */
  FkBitmap *bitmap;     /* a picture as its file has it, while a colour is being picked */

  FkChoice *into, *as, *level;
  FkNumberEntry *cell_width, *cell_height, *margin, *spacing;
  GtkWidget *level_row, *transparent_row, *transparent, *pick, *reduce, *progress;
  FkZoomView *view;
  GtkLabel *counts, *notices;
};

G_DEFINE_FINAL_TYPE (FkImportDialog, fk_import_dialog, FK_TYPE_DIALOG)

static void try_again (FkImportDialog *self);

/* The options. */

static gboolean
is_into_project (FkImportDialog *self)
{
  return fk_choice_value (self->into) == INTO_THIS_PROJECT;
}

static FkImportAs
chosen_use (FkImportDialog *self)
{
  return FK_IMPORT_LEVEL + fk_choice_value (self->as);
}

static int
number_in (FkNumberEntry *entry)
{
  return gtk_widget_get_sensitive (GTK_WIDGET (entry)) ? fk_number_entry_value (entry) : 0;
}

static gboolean
read_options (FkImportDialog *self, FkImportOptions *options)
{
  if (self->source != FK_SOURCE_UNKNOWN)
    options->as = chosen_use (self);
  if (is_into_project (self) && fk_session_palette (self->session) != NULL)
    options->palette = fk_session_palette (self->session)->record.id;
  if (options->as == FK_IMPORT_LEVEL && fk_choice_value (self->level) != ALL_LEVELS)
    options->level = self->level_names[fk_choice_value (self->level)];
  options->reduce = gtk_check_button_get_active (GTK_CHECK_BUTTON (self->reduce));
  options->margin = number_in (self->margin);
  options->spacing = number_in (self->spacing);

  /* One side alone means a square. */
  int width = number_in (self->cell_width);
  int height = number_in (self->cell_height);
  options->cell_width = width > 0 ? width : height;
  options->cell_height = height > 0 ? height : width;

  g_autofree char *transparent = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->transparent)));
  return fk_import_parse_transparent (g_strstrip (transparent), options);
}

static void
enable_options (FkImportDialog *self)
{
  gboolean has_art = self->source == FK_SOURCE_PICTURE || self->source == FK_SOURCE_MAP;
  gboolean is_project = self->source == FK_SOURCE_PROJECT;
  gpointer of_grid[] = { self->cell_width, self->cell_height, self->margin, self->spacing };
  for (gsize i = 0; i < G_N_ELEMENTS (of_grid); i++)
    gtk_widget_set_sensitive (of_grid[i],
                              self->source == FK_SOURCE_PICTURE && chosen_use (self) != FK_IMPORT_PALETTE);
  gtk_widget_set_visible (self->level_row, is_project);
  gtk_widget_set_sensitive (self->level_row, chosen_use (self) == FK_IMPORT_LEVEL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->as), has_art || is_project);
  gtk_widget_set_sensitive (self->transparent_row, has_art);
  gtk_widget_set_sensitive (self->reduce, has_art || is_project);
}

/* Picking the transparent colour. A picture shows as in its file meanwhile, since the result may have other
 * colours, and has lost those that are clear. */

static gboolean
is_picking (FkImportDialog *self)
{
  return gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->pick));
}

static void
show_picture (FkImportDialog *self)
{
  if (!is_picking (self)) {
    g_clear_pointer (&self->bitmap, fk_bitmap_unref);
  } else if (self->source == FK_SOURCE_PICTURE && self->bitmap == NULL) {
    g_autoptr (GBytes) bytes = fk_read_file (self->file, NULL);
    self->bitmap = bytes != NULL ? fk_bitmap_decode (bytes, NULL, NULL) : NULL;
  }
  g_autoptr (FkRaster) source = self->bitmap != NULL ? fk_import_render_source (self->bitmap) : NULL;
  fk_zoom_view_show (self->view, source != NULL ? source : self->result);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self->view), is_picking (self) ? "crosshair" : NULL);
}

/* An index if there is one, since another may have the same colour. NULL where the result is clear. */
static char *
describe_pixel (FkImportDialog *self, int x, int y)
{
  if (self->bitmap != NULL) {
    guint32 pixel = self->bitmap->pixels[(gsize) y * self->bitmap->width + x] & ~FK_BITMAP_CLEAR;
    return g_strdup_printf (self->bitmap->indexed ? "%u" : "#%06X", pixel);
  }
  const guint32 *pixels = (gpointer) cairo_image_surface_get_data (self->result);
  guint32 pixel = pixels[(gsize) y * cairo_image_surface_get_width (self->result) + x];
  return pixel != 0 ? g_strdup_printf ("#%06X", pixel & 0xffffff) : NULL;
}

static void
on_clicked (FkImportDialog *self, int x, int y)
{
  g_autofree char *text = is_picking (self) ? describe_pixel (self, x, y) : NULL;
  if (text == NULL)
    return;
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->pick), FALSE);
  gtk_editable_set_text (GTK_EDITABLE (self->transparent), text);
}

/* The outcome. */

static void
show_heading (FkImportDialog *self, const char *heading, gboolean is_error)
{
  gtk_label_set_text (self->counts, heading);
  gtk_widget_set_css_classes (GTK_WIDGET (self->counts),
                              (const char *[]){ "heading", is_error ? "error" : NULL, NULL });
}

static void
show (FkImportDialog *self, FkRaster *result, const char *heading, const char *details)
{
  g_clear_pointer (&self->result, cairo_surface_destroy);
  self->result = result != NULL ? cairo_surface_reference (result) : NULL;
  show_picture (self);
  show_heading (self, heading, result == NULL);
  gtk_label_set_text (self->notices, details);
  gtk_widget_set_opacity (self->progress, 0);
  fk_dialog_set_can_accept (FK_DIALOG (self), result != NULL);
}

static void
show_failure (FkImportDialog *self, const GError *error)
{
  show (self, NULL,
        g_error_matches (error, FK_ERROR, FK_ERROR_COLOURS) ? _ ("Too many colours: tick \"Reduce colours\"")
                                                            : _ ("It cannot be imported like this"),
        error->message);
}

static void
show_result (FkImportDialog *self, const FkTrial *trial)
{
  g_autofree char *counts = fk_import_describe (&trial->summary);
  g_autofree char *heading = g_strdup_printf ("%s: %s", trial->summary.format, counts);
  g_autoptr (GString) details = g_string_new (NULL);
  for (guint i = 0; i < trial->notices->lines->len; i++)
    g_string_append_printf (details, "%s• %s", i > 0 ? "\n" : "",
                            (const char *) trial->notices->lines->pdata[i]);
  show (self, trial->rendering, heading,
        details->len > 0 ? details->str : _ ("Nothing is approximated or left out."));
}

/* Trials. */

/* From a trial of the picture as a level. A level is seldom brought into a project, and a picture too large
 * to be kept with its sheet is seldom anything else. */
static FkImportAs
likely_use (FkImportDialog *self, const FkTrial *trial)
{
  const FkSheet *sheet = fk_document_find (trial->document, FK_KIND_SHEET, trial->summary.sheet);
  if (trial->error == NULL && sheet != NULL && sheet->picture != NULL)
    return fk_import_guess_use (sheet->picture, !is_into_project (self));
  return is_into_project (self) ? FK_IMPORT_TILES : FK_IMPORT_LEVEL;
}

static void
list_levels (FkImportDialog *self)
{
  self->level_names = g_steal_pointer (&self->trial->level_names);
  for (int i = 0; self->level_names != NULL && self->level_names[i] != NULL; i++)
    fk_choice_add (self->level, i, *self->level_names[i] != '\0' ? self->level_names[i] : _ ("Unnamed"));
  fk_choice_set_value (self->level, ALL_LEVELS);
}

/* Returns whether the first trial, which could not know what the file is, made the right thing of it. */
static gboolean
learn_source (FkImportDialog *self, const FkImportSummary *summary)
{
  FkImportAs guessed = MAX (summary->as, FK_IMPORT_LEVEL);
  FkImportAs as = summary->source == FK_SOURCE_PICTURE ? likely_use (self, self->trial) : guessed;

  fk_choice_set_value (self->as, (int) as - FK_IMPORT_LEVEL);
  self->source = summary->source;
  list_levels (self);
  enable_options (self);
  return as == guessed;
}

static void
on_trial_ended (gpointer data)
{
  FkImportDialog *self = data;
  g_clear_handle_id (&self->progress_timer, g_source_remove);
  if (self->source == FK_SOURCE_UNKNOWN && !learn_source (self, &self->trial->summary))
    try_again (self);
  else if (self->trial->error != NULL)
    show_failure (self, self->trial->error);
  else
    show_result (self, self->trial);
}

static gboolean
show_progress (gpointer data)
{
  FkImportDialog *self = data;
  gtk_widget_set_opacity (self->progress, 1);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress),
                                 g_atomic_int_get (&self->trial->thousandths) / 1000.0);
  return G_SOURCE_CONTINUE;
}

static void
stop_trial (FkImportDialog *self)
{
  g_clear_handle_id (&self->progress_timer, g_source_remove);
  g_clear_pointer (&self->trial, fk_trial_drop);
}

static void
try_again (FkImportDialog *self)
{
  if (self->session == NULL)
    return;
  FkDocument *project = fk_session_document (self->session);
  FkImportOptions options = FK_IMPORT_OPTIONS_INIT;
  stop_trial (self);
  enable_options (self);
  if (!read_options (self, &options)) {
    show (self, NULL, _ ("What is transparent?"),
          _ ("Give an index from 0 to 255, a colour as #RRGGBB, or \"none\"."));
    return;
  }

  fk_dialog_set_can_accept (FK_DIALOG (self), FALSE);
  show_heading (self, _ ("Reading…"), FALSE);
  self->revision = fk_document_revision (project);
  self->trial = fk_trial_start (is_into_project (self) ? fk_document_snapshot (project) : fk_document_new (),
                                self->file, &options, on_trial_ended, self);
  self->progress_timer = g_timeout_add (PROGRESS_MS, show_progress, self);
}

/* A sheet may have been reloaded behind the dialog, and then the trial's snapshot is out of date. */
static void
on_settled (FkImportDialog *self)
{
  if (self->session != NULL && is_into_project (self))
    try_again (self);
}

/* Accepting. */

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
accept_trial (FkImportDialog *self, const FkTrial *trial)
{
  if (is_into_project (self)) {
    FkDocument *project = fk_session_document (self->session);
    guint n_tiles = fk_document_list (project, FK_KIND_TILE, 0)->len;
    fk_import_accept (project, trial->document);
    show_what_came (self->session, &trial->summary, n_tiles);
  } else {
    /* Without the import in its history, which could be undone to a project with nothing in it. */
    g_autoptr (FkDocument) document = fk_document_snapshot (trial->document);
    fk_session_offer (self->session, document, fk_document_project (document)->name);
  }
}

static void
fk_import_dialog_accept (FkDialog *dialog)
{
  FkImportDialog *self = FK_IMPORT_DIALOG (dialog);
  if (is_into_project (self)
      && self->revision != fk_document_revision (fk_session_document (self->session))) {
    try_again (self);
    return;
  }
  accept_trial (self, self->trial);
  FK_DIALOG_CLASS (fk_import_dialog_parent_class)->accept (dialog);
}

/* Its controls still signal after this. */
static void
fk_import_dialog_unrealize (GtkWidget *widget)
{
  FK_IMPORT_DIALOG (widget)->session = NULL;
  stop_trial (FK_IMPORT_DIALOG (widget));
  GTK_WIDGET_CLASS (fk_import_dialog_parent_class)->unrealize (widget);
}

static void
fk_import_dialog_finalize (GObject *object)
{
  FkImportDialog *self = FK_IMPORT_DIALOG (object);
  g_clear_pointer (&self->result, cairo_surface_destroy);
  g_clear_pointer (&self->bitmap, fk_bitmap_unref);
  g_strfreev (self->level_names);
  g_object_unref (self->file);
  G_OBJECT_CLASS (fk_import_dialog_parent_class)->finalize (object);
}

static void
fk_import_dialog_class_init (FkImportDialogClass *class)
{
  G_OBJECT_CLASS (class)->finalize = fk_import_dialog_finalize;
  FK_DIALOG_CLASS (class)->accept = fk_import_dialog_accept;

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  widget->unrealize = fk_import_dialog_unrealize;
  g_type_ensure (FK_TYPE_ZOOM_VIEW);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/import/import-dialog.ui");
  gtk_widget_class_bind_template_child (widget, FkImportDialog, into);
  gtk_widget_class_bind_template_child (widget, FkImportDialog, as);
  gtk_widget_class_bind_template_child (widget, FkImportDialog, level_row);
  gtk_widget_class_bind_template_child (widget, FkImportDialog, level);
  gtk_widget_class_bind_template_child (widget, FkImportDialog, cell_width);
  gtk_widget_class_bind_template_child (widget, FkImportDialog, cell_height);
  gtk_widget_class_bind_template_child (widget, FkImportDialog, margin);
  gtk_widget_class_bind_template_child (widget, FkImportDialog, spacing);
  gtk_widget_class_bind_template_child (widget, FkImportDialog, transparent_row);
  gtk_widget_class_bind_template_child (widget, FkImportDialog, transparent);
  gtk_widget_class_bind_template_child (widget, FkImportDialog, pick);
  gtk_widget_class_bind_template_child (widget, FkImportDialog, reduce);
  gtk_widget_class_bind_template_child (widget, FkImportDialog, progress);
  gtk_widget_class_bind_template_child (widget, FkImportDialog, view);
  gtk_widget_class_bind_template_child (widget, FkImportDialog, counts);
  gtk_widget_class_bind_template_child (widget, FkImportDialog, notices);
  gtk_widget_class_bind_template_callback (widget, try_again);
  gtk_widget_class_bind_template_callback (widget, show_picture);
  gtk_widget_class_bind_template_callback (widget, on_clicked);
}

static void
fk_import_dialog_init (FkImportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fk_number_entry_set_range (self->cell_width, 0, FK_MAX_SPRITE_SIZE);
  fk_number_entry_set_range (self->cell_height, 0, FK_MAX_SPRITE_SIZE);
  fk_choice_add (self->level, ALL_LEVELS, _ ("All levels"));
  fk_choice_set_value (self->level, ALL_LEVELS);
  /* The Enter that answered the file chooser, or that ends a number, must not accept a result unseen. */
  gtk_window_set_default_widget (GTK_WINDOW (self), NULL);
}

void
fk_import_dialog_show (FkSession *session, GFile *file, gboolean as_new_project)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : "");
  g_autofree char *title = g_strdup_printf (_ ("Import \"%s\""), name);
  FkImportDialog *self = g_object_new (fk_import_dialog_get_type (), "transient-for",
                                       fk_session_window (session), "title", title, NULL);
  self->session = session;
  self->file = g_object_ref (file);

  gboolean has_project = fk_session_has_project (session);
  fk_choice_set_value (self->into, has_project && !as_new_project ? INTO_THIS_PROJECT : INTO_NEW_PROJECT);
  gtk_widget_set_sensitive (GTK_WIDGET (self->into), has_project);
  g_signal_connect_object (session, "settled", G_CALLBACK (on_settled), self, G_CONNECT_SWAPPED);
  try_again (self);
  gtk_widget_child_focus (GTK_WIDGET (self->view), GTK_DIR_TAB_FORWARD);
  gtk_window_present (GTK_WINDOW (self));
}
