#include <glib/gi18n.h>

#include "editor/frame/frame.h"
#include "editor/job.h"
#include "model/render/surface-names.h"
#include "model/render/surfaces.h"

/* Work that ends sooner than this is never shown. */
enum { PROGRESS_INTERVAL_MS = 120 };

struct _FkStatusBar {
  FkSessionBox parent;
  FkProfiles profiles;
  guint progress_timer;

  GtkLabel *cell, *tile, *surface, *zoom, *memory;
  GtkWidget *job;
  GtkLabel *job_title;
  GtkWidget *cancel;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (FkStatusBar, fk_status_bar, FK_TYPE_SESSION_BOX)

/* Takes `text`. */
static void
show (GtkLabel *label, char *text)
{
  gtk_label_set_label (label, text != NULL ? text : "");
  g_free (text);
}

static char *
describe_tile (FkDocument *document, FkCell cell)
{
  const FkTile *tile = fk_document_find (document, FK_KIND_TILE, fk_cell_tile (cell));
  if (tile == NULL)
    return g_strdup (_ ("no tile"));

  GString *text = g_string_new (NULL);
  g_string_printf (text, _ ("tile %u"), tile->record.id);
  if (*tile->name != '\0')
    g_string_append_printf (text, ", %s", tile->name);
  FkFlips flips = fk_cell_flips (cell);
  g_string_append_printf (text, "%s%s%s", flips & FK_FLIP_X ? " ↔" : "", flips & FK_FLIP_Y ? " ↕" : "",
                          flips & FK_FLIP_DIAGONAL ? " ⤡" : "");
  return g_string_free (text, FALSE);
}

static void
show_pointer (FkStatusBar *self)
{
  FkDocument *document = fk_document_of (self);
  const FkLevel *level = fk_session_level (fk_session_of (self));
  const FkLayer *layer = fk_session_layer (fk_session_of (self));
  FkPoint pixel;
  gboolean is_on_canvas = fk_session_pointer (fk_session_of (self), &pixel) && layer != NULL;
  FkPoint at = fk_cell_under (pixel);
  show (self->cell, is_on_canvas ? g_strdup_printf (_ ("cell %d,%d"), at.x, at.y) : NULL);
  if (!is_on_canvas || !fk_area_contains ((FkArea){ 0, 0, level->width, level->height }, at.x, at.y)) {
    show (self->tile, NULL);
    show (self->surface, NULL);
    return;
  }

  g_autofree char *surface =
      fk_surface_describe (document, fk_surface_at (document, &self->profiles, level, at.x, at.y));
  show (self->tile, describe_tile (document, FK_CELL_AT (layer->grid, at.x, at.y)));
  show (self->surface, g_strdup_printf (_ ("surface %s"), surface));
}

static void
show_memory (FkStatusBar *self)
{
  const FkMemoryStatus *memory = fk_session_memory_status (fk_session_of (self));
  GtkWidget *label = GTK_WIDGET (self->memory);
  show (self->memory, g_strdup (memory->text));
  gtk_widget_set_visible (label, memory->text != NULL && fk_session_has_project (fk_session_of (self)));
  gtk_widget_set_tooltip_text (label, memory->tooltip);
  gtk_widget_set_css_classes (label, (const char *[]){ memory->is_over ? "error" : NULL, NULL });
}

static gboolean
show_progress (gpointer data)
{
  FkStatusBar *self = data;
  const FkJob *job = fk_job_current (fk_session_of (self));
  gtk_widget_set_visible (self->job, job != NULL);
  if (job == NULL) {
    self->progress_timer = 0;
    return G_SOURCE_REMOVE;
  }

  gtk_label_set_label (self->job_title, fk_job_title (job));
  gtk_widget_set_visible (self->cancel, fk_job_can_cancel (job));
  if (fk_job_progress (job) < 0)
    gtk_progress_bar_pulse (self->progress);
  else
    gtk_progress_bar_set_fraction (self->progress, fk_job_progress (job));
  return G_SOURCE_CONTINUE;
}

static void
cancel_job (FkStatusBar *self)
{
  FkJob *job = fk_job_current (fk_session_of (self));
  if (job != NULL && fk_job_can_cancel (job))
    fk_job_cancel (job);
}

static void
read_profiles (FkStatusBar *self)
{
  fk_profiles_init (&self->profiles, fk_document_of (self));
}

static void
show_zoom (FkStatusBar *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->zoom), fk_session_has_project (fk_session_of (self)));
  show (self->zoom, g_strdup_printf (_ ("%.0f%%"), fk_session_viewport (fk_session_of (self)).zoom * 100));
}

static void
follow_jobs (FkStatusBar *self)
{
  if (self->progress_timer == 0 && fk_job_current (fk_session_of (self)) != NULL)
    self->progress_timer = g_timeout_add (PROGRESS_INTERVAL_MS, show_progress, self);
}

static void
fk_status_bar_set_up (FkSessionBox *box, FkSession *session)
{
  FkStatusBar *self = FK_STATUS_BAR (box);
  fk_session_watch (session, "edited::profile", G_CALLBACK (read_profiles), self);
  fk_session_watch (session, "notify::pointer notify::layer edited", G_CALLBACK (show_pointer), self);
  fk_session_watch (session, "notify::viewport", G_CALLBACK (show_zoom), self);
  fk_session_watch (session, "notify::memory-status", G_CALLBACK (show_memory), self);
  fk_session_watch (session, "jobs-changed", G_CALLBACK (follow_jobs), self);
}

static void
fk_status_bar_dispose (GObject *object)
{
  g_clear_handle_id (&FK_STATUS_BAR (object)->progress_timer, g_source_remove);
  G_OBJECT_CLASS (fk_status_bar_parent_class)->dispose (object);
}

static void
fk_status_bar_class_init (FkStatusBarClass *class)
{
  G_OBJECT_CLASS (class)->dispose = fk_status_bar_dispose;
  FK_SESSION_BOX_CLASS (class)->set_up = fk_status_bar_set_up;

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/frame/status-bar.ui");
  gtk_widget_class_bind_template_child (widget, FkStatusBar, cell);
  gtk_widget_class_bind_template_child (widget, FkStatusBar, tile);
  gtk_widget_class_bind_template_child (widget, FkStatusBar, surface);
  gtk_widget_class_bind_template_child (widget, FkStatusBar, zoom);
  gtk_widget_class_bind_template_child (widget, FkStatusBar, memory);
  gtk_widget_class_bind_template_child (widget, FkStatusBar, job);
  gtk_widget_class_bind_template_child (widget, FkStatusBar, job_title);
  gtk_widget_class_bind_template_child (widget, FkStatusBar, cancel);
  gtk_widget_class_bind_template_child (widget, FkStatusBar, progress);
  gtk_widget_class_bind_template_callback (widget, cancel_job);
}

static void
fk_status_bar_init (FkStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
