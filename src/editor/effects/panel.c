/* The level's panel: its picture, its side, and where it carries the score. */
#include "import/panel.h"
#include "editor/dialogs.h"
#include "editor/effects/section.h"
#include "editor/side/field-form.h"
#include "editor/widgets/board.h"
#include "import/sources.h"
#include "model/paint/panels.h"

enum { WIDTH = 320 };

typedef struct {
  FkSection section;
  FkBoard *picture;
  GtkWidget *empty, *details, *caption, *remove, *share;
  FkArea score_at_grab;
} Panel;

static gboolean
has_score (FkSession *session)
{
  return fk_session_level (session)->score_line;
}

static const char *const sides[] = { N_ ("Below"), N_ ("Above"), NULL };

static const FkFormRow placing[] = {
  { FK_KIND_LEVEL, "panel_above", N_ ("Side"), N_ ("Whether the panel is below the playfield or above it"),
    sides },
  { FK_KIND_LEVEL, "score_line", N_ ("Score"), N_ ("Show the score and the energy gauge") },
};

static const FkFormRow score[] = {
  { FK_KIND_LEVEL, "panel_score_x", N_ ("Score X"), N_ ("In pixels, rounded down to a multiple of 8"),
    .is_enabled = has_score, .step = FK_SCORE_STEP },
  { FK_KIND_LEVEL, "panel_score_y", N_ ("Score Y"), N_ ("In lines from the panel's top"),
    .is_enabled = has_score },
};

/* NULL unless it has a panel. */
static const FkLevel *
level_of (Panel *self)
{
  const FkLevel *level = fk_section_level (self);
  return level != NULL && level->panel != NULL ? level : NULL;
}

static void
draw (gpointer panel, cairo_t *cr, FkArea visible)
{
  const FkLevel *level = level_of (panel);
  if (level == NULL)
    return;
  FkPalette palette = { .colours = level->panel_colours };
  fk_fill_area (cr, visible, fk_palette_colour (&palette, 0), 1);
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
on_drag (gpointer panel, const FkDrag *drag)
{
  Panel *self = panel;
  const FkLevel *level = level_of (self);
  if (level == NULL || !level->score_line)
    return;

  FkArea *grabbed = &self->score_at_grab;
  if (drag->phase == FK_DRAG_BEGIN)
    *grabbed = fk_panel_score_area (level);
  FkPoint corner = { drag->at.x - grabbed->width / 2, drag->at.y - grabbed->height / 2 };
  if (fk_area_contains (*grabbed, drag->start.x, drag->start.y))
    corner = (FkPoint){ grabbed->x + drag->at.x - drag->start.x, grabbed->y + drag->at.y - drag->start.y };
  fk_level_place_score (fk_panel_document (self), level->record.id, corner);
}

static void
on_arrow (gpointer panel, FkPoint by)
{
  const FkLevel *level = level_of (panel);
  if (level == NULL || !level->score_line)
    return;
  FkArea area = fk_panel_score_area (level);
  fk_level_place_score (fk_panel_document (panel), level->record.id,
                        (FkPoint){ area.x + by.x * FK_SCORE_STEP, area.y + by.y });
}

static void
show (Panel *self)
{
  fk_section_show (self, _ ("An Atari shows it below, in the nearest of the playfield's colours."));
  const FkLevel *level = level_of (self);
  gtk_widget_set_visible (self->empty, level == NULL);
  gtk_widget_set_visible (self->details, level != NULL);
  gtk_widget_set_sensitive (self->remove, level != NULL);
  gtk_widget_set_sensitive (
      self->share, level != NULL && !fk_level_panel_is_shared (fk_panel_document (self), level->record.id));
  if (level == NULL)
    return;

  guint n_colours = level->panel_colours->len;
  g_autofree char *caption =
      g_strdup_printf (ngettext ("%d × %d pixels, %u colour", "%d × %d pixels, %u colours", n_colours),
                       level->panel->width, level->panel->height, n_colours);
  gtk_label_set_text (GTK_LABEL (self->caption), caption);
  fk_board_set_size (self->picture, WIDTH, MIN (level->panel->height, FK_MAX_PANEL_HEIGHT));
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
on_choose (FkPanel *self, const FkValue *value)
{
  FkFileQuestion question = { _ ("Choose a Picture for the Panel"), FK_CHOOSE_TO_OPEN };
  fk_choose_file (fk_session_window (self->session), &question, on_file_chosen, self->session);
}

static void
on_remove (Panel *self, const FkValue *value)
{
  if (level_of (self) != NULL)
    fk_level_set_panel (fk_panel_document (self), level_of (self)->record.id, NULL, NULL);
}

static void
on_share (Panel *self, const FkValue *value)
{
  if (level_of (self) != NULL)
    fk_level_share_panel (fk_panel_document (self), level_of (self)->record.id);
}

static GtkWidget *
build_buttons (Panel *self)
{
  self->remove =
      FK_BIND (self, fk_icon_button ("user-trash-symbolic", _ ("Remove Panel"), NULL), on_remove, 0);
  self->share =
      FK_BIND (self,
               fk_text_button (_ ("Use for All Levels"),
                               _ ("Give every level this panel, with its side and the score's place")),
               on_share, 0);
  return fk_row (FK_BIND (self,
                          fk_text_button (_ ("Choose Picture…"), _ ("Take the panel from a picture file")),
                          on_choose, 0),
                 self->share, fk_spacer (), self->remove, NULL);
}

GtkWidget *
fk_panel_section_new (FkSession *session)
{
  static const FkPanelClass class = { sizeof (Panel), FK_WATCH_SECTION, FK_PANEL_FUNC (show),
                                      fk_section_clear };
  static const FkBoardFuncs funcs = { draw, on_drag, N_ ("Move Score"), .arrow = on_arrow };
  Panel *self = fk_section_new (&class, session);
  self->picture = fk_board_new (self, &funcs, _ ("The panel's picture"),
                                _ ("Drag the frame, or use the arrow keys, to place the score"));
  gtk_widget_set_halign (GTK_WIDGET (self->picture), GTK_ALIGN_CENTER);
  self->caption = fk_detail_label (NULL);
  gtk_widget_set_halign (self->caption, GTK_ALIGN_CENTER);

  fk_panel_add (self, build_buttons (self));
  self->empty = fk_panel_add (
      self, fk_hint (_ ("A panel is a fixed picture above or below the playfield, which carries the score. "
                        "It may be up to 320 × 64 pixels, in 32 colours of its own.")));
  self->details = fk_panel_add (
      self, fk_column (GTK_WIDGET (self->picture), self->caption,
                       fk_section_pair (fk_field_form_new (session, placing, G_N_ELEMENTS (placing)),
                                        fk_field_form_new (session, score, G_N_ELEMENTS (score))),
                       NULL));
  gtk_box_set_spacing (GTK_BOX (self->details), FK_SPACING);
  return self->section.panel.root;
}
