/* The level's panel: its picture, its side, and where it carries the score. */
#include "import/panel.h"

#include <glib/gi18n.h>

#include "editor/dialogs.h"
#include "editor/effects/sections.h"
#include "editor/widgets/picture-area.h"
#include "import/sources.h"
#include "model/effects.h"
#include "model/paint/panels.h"

struct _FkPanelSection {
  FkSessionBox parent;
  FkPictureArea *picture;
  GtkLabel *caption;
  GtkWidget *empty, *details, *remove, *share;
  FkArea score_at_grab;
};

G_DEFINE_FINAL_TYPE (FkPanelSection, fk_panel_section, FK_TYPE_SESSION_BOX)

/* NULL unless it has a panel. */
static const FkLevel *
level_of (FkPanelSection *self)
{
  const FkLevel *level = fk_session_level (fk_session_of (self));
  return level != NULL && level->panel != NULL ? level : NULL;
}

static void
on_draw (FkPanelSection *self, cairo_t *cr, const FkArea *visible)
{
  const FkLevel *level = level_of (self);
  if (level == NULL)
    return;
  FkPalette palette = { .colours = level->panel_colours };
  fk_fill_area (cr, *visible, fk_palette_colour (&palette, 0), 1);
  fk_draw_picture (cr, level->panel, &palette, 0, 0, 1);

  FkArea area = fk_panel_score_area (level);
  if (level->score_line && area.height > 0) {
    fk_fill_area (cr, area, 0x000000, 0.5);
    fk_draw_border (cr, (FkArea){ area.x - 2, area.y - 2, area.width + 4, area.height + 4 },
                    FK_HIGHLIGHT_COLOUR);
  }
}

/* A press beside the score fetches it, by its middle. */
static void
on_drag (FkPanelSection *self, const FkDrag *drag)
{
  const FkLevel *level = level_of (self);
  if (level == NULL || !level->score_line)
    return;

  FkArea *grabbed = &self->score_at_grab;
  if (drag->phase == FK_DRAG_BEGIN)
    *grabbed = fk_panel_score_area (level);
  FkPoint corner = { drag->at.x - grabbed->width / 2, drag->at.y - grabbed->height / 2 };
  if (fk_area_contains (*grabbed, drag->start.x, drag->start.y))
    corner = (FkPoint){ grabbed->x + drag->at.x - drag->start.x, grabbed->y + drag->at.y - drag->start.y };
  fk_level_place_score (fk_document_of (self), level->record.id, corner);
}

static void
on_arrow (FkPanelSection *self, int x, int y)
{
  const FkLevel *level = level_of (self);
  if (level == NULL || !level->score_line)
    return;
  FkArea area = fk_panel_score_area (level);
  fk_level_place_score (fk_document_of (self), level->record.id,
                        (FkPoint){ area.x + x * FK_SCORE_STEP, area.y + y });
}

static void
update (FkPanelSection *self)
{
  const FkLevel *level = level_of (self);
  gtk_widget_set_visible (self->empty, level == NULL);
  gtk_widget_set_visible (self->details, level != NULL);
  gtk_widget_set_sensitive (self->remove, level != NULL);
  gtk_widget_set_sensitive (
      self->share, level != NULL && !fk_level_panel_is_shared (fk_document_of (self), level->record.id));
  if (level == NULL)
    return;

  guint n_colours = level->panel_colours->len;
  g_autofree char *caption =
      g_strdup_printf (ngettext ("%d × %d pixels, %u colour", "%d × %d pixels, %u colours", n_colours),
                       level->panel->width, level->panel->height, n_colours);
  gtk_label_set_text (self->caption, caption);
  fk_picture_area_set_content_size (self->picture, FK_MAX_PANEL_WIDTH,
                                    MIN (level->panel->height, FK_MAX_PANEL_HEIGHT));
}

static void
on_file_chosen (GFile *file, gpointer session)
{
  if (fk_session_level (session) == NULL)
    return;
  g_autoptr (GError) error = NULL;
  g_autoptr (FkNotices) notices = fk_notices_new ();
  g_autoptr (FkPicture) picture = NULL;
  g_autoptr (GArray) colours = NULL;
  if (!fk_import_panel_read (file, TRUE, &picture, &colours, notices, &error)) {
    fk_session_show_error (session, _ ("Could not use the picture as a panel"), error);
    return;
  }
  FkDocument *document = fk_session_document (session);
  fk_document_begin (document, _ ("Set Panel"));
  fk_level_set_panel (document, fk_session_level (session)->record.id, picture, colours);
  fk_sources_add (document, file);
  fk_document_commit (document);
  fk_session_show_notices (session, NULL, notices);
}

/* There is no filter, since the content decides the format and Amiga files often have no ending. */
static void
on_choose (FkPanelSection *self)
{
  FkFileQuestion question = { _ ("Choose a Picture for the Panel"), FK_CHOOSE_TO_OPEN };
  fk_choose_file (fk_session_window (fk_session_of (self)), &question, on_file_chosen, fk_session_of (self));
}

static void
on_remove (FkPanelSection *self)
{
  if (level_of (self) != NULL)
    fk_level_set_panel (fk_document_of (self), level_of (self)->record.id, NULL, NULL);
}

static void
on_share (FkPanelSection *self)
{
  if (level_of (self) != NULL)
    fk_level_share_panel (fk_document_of (self), level_of (self)->record.id);
}

static void
fk_panel_section_set_up (FkSessionBox *box, FkSession *session)
{
  FkPanelSection *self = FK_PANEL_SECTION (box);
  fk_session_watch_while_mapped (session, FK_WATCH_EFFECTS, G_CALLBACK (update), self);
}

static void
fk_panel_section_class_init (FkPanelSectionClass *class)
{
  FK_SESSION_BOX_CLASS (class)->set_up = fk_panel_section_set_up;

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/effects/panel.ui");
  gtk_widget_class_bind_template_child (widget, FkPanelSection, picture);
  gtk_widget_class_bind_template_child (widget, FkPanelSection, caption);
  gtk_widget_class_bind_template_child (widget, FkPanelSection, empty);
  gtk_widget_class_bind_template_child (widget, FkPanelSection, details);
  gtk_widget_class_bind_template_child (widget, FkPanelSection, remove);
  gtk_widget_class_bind_template_child (widget, FkPanelSection, share);
  gtk_widget_class_bind_template_callback (widget, on_arrow);
  gtk_widget_class_bind_template_callback (widget, on_choose);
  gtk_widget_class_bind_template_callback (widget, on_drag);
  gtk_widget_class_bind_template_callback (widget, on_draw);
  gtk_widget_class_bind_template_callback (widget, on_remove);
  gtk_widget_class_bind_template_callback (widget, on_share);
}

static void
fk_panel_section_init (FkPanelSection *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
