#include "editor/art/pages.h"
#include "editor/art/thumbnails.h"
#include "editor/commands.h"
#include "editor/dialogs.h"
#include "editor/widgets/board.h"
#include "editor/widgets/widgets.h"
#include "model/art/types.h"

enum {
  THUMBNAIL = 36,
  CELL_WIDTH = 82,
  CELL_HEIGHT = THUMBNAIL + 22,
  PLOTTER_SIZE = 36,
  MARKER_COLOUR = 0xe060d0
};

typedef struct {
  FkPanel panel;
  FkBoard *board;
  GtkWidget *caption;
  int columns;
  FkId revealed;
} Page;

static const GPtrArray *
types_of (Page *self)
{
  return fk_document_list (fk_panel_document (self), FK_KIND_OBJECT_TYPE, 0);
}

static FkArea
cell_of (Page *self, guint index)
{
  return (FkArea){ (int) index % self->columns * CELL_WIDTH, (int) index / self->columns * CELL_HEIGHT,
                   CELL_WIDTH, CELL_HEIGHT };
}

static const FkObjectType *
type_at (Page *self, FkPoint at)
{
  guint index = (guint) (at.y / CELL_HEIGHT * self->columns + at.x / CELL_WIDTH);
  gboolean inside =
      at.x >= 0 && at.y >= 0 && at.x / CELL_WIDTH < self->columns && index < types_of (self)->len;
  return inside ? types_of (self)->pdata[index] : NULL;
}

static char *
describe (const FkObjectType *type)
{
  if (type->sprite == 0)
    return g_strdup_printf (_ ("%s: data only"), type->name);
  /* Translators: a type's name, motion and plotter. */
  return g_strdup_printf (_ ("%s: %s, %s"), type->name, _ (fk_motion_info (type->motion)->label),
                          _ (fk_plotter_labels[type->plotter]));
}

static void
show (Page *self)
{
  const FkObjectType *type = fk_session_object_type (self->panel.session);
  g_autofree char *caption = type != NULL ? describe (type) : g_strdup ("");
  gtk_label_set_text (GTK_LABEL (self->caption), caption);

  self->columns = MAX (1, gtk_widget_get_width (GTK_WIDGET (self->board)) / CELL_WIDTH);
  fk_board_set_size (self->board, 0,
                     ((int) types_of (self)->len + self->columns - 1) / self->columns * CELL_HEIGHT);
  if (type != NULL && type->record.id != self->revealed)
    fk_board_reveal (self->board, cell_of (self, fk_document_index_of (fk_panel_document (self), type)));
  self->revealed = type != NULL ? type->record.id : 0;
}

static void
draw_type (Page *self, cairo_t *cr, const FkObjectType *type, FkArea cell)
{
  const FkSprite *sprite = fk_resolve_type (fk_panel_document (self), type).sprite;
  FkArea room = { cell.x + (CELL_WIDTH - THUMBNAIL) / 2, cell.y + 3, THUMBNAIL, THUMBNAIL };
  if (type == fk_session_object_type (self->panel.session))
    fk_fill_area (cr, cell, FK_SELECTION_COLOUR, 0.4);
  fk_draw_chequers (cr, room.x, room.y, room.width, room.height);
  if (sprite != NULL)
    fk_draw_thumbnail (cr, g_array_index (sprite->frames, FkFrame, fk_sprite_rest_frame (sprite)).picture,
                       fk_session_palette (self->panel.session), room);
  else
    fk_draw_border (cr, (FkArea){ room.x + 8, room.y + 8, THUMBNAIL - 16, THUMBNAIL - 16 }, MARKER_COLOUR);
  fk_board_write_centred (self->board, cr, (FkArea){ cell.x + 2, room.y + THUMBNAIL + 1, CELL_WIDTH - 4 },
                          type->name);
}

static void
draw (gpointer page, cairo_t *cr, FkArea visible)
{
  Page *self = page;
  if (types_of (self)->len == 0)
    fk_board_write (self->board, cr, FK_SPACING, FK_SPACING,
                    _ ("No object types yet. Import a sprite sheet,\nor add a type with +."));
  for (guint i = 0; i < types_of (self)->len; i++)
    if (fk_area_intersect (cell_of (self, i), visible).width > 0)
      draw_type (self, cr, types_of (self)->pdata[i], cell_of (self, i));
}

static void
take_up (FkSession *session, FkId type)
{
  fk_session_set_object_type (session, type);
  fk_session_set_tool (session, "place");
}

static void
on_drag (gpointer page, const FkDrag *drag)
{
  if (drag->phase == FK_DRAG_BEGIN && type_at (page, drag->at) != NULL)
    take_up (((FkPanel *) page)->session, type_at (page, drag->at)->record.id);
}

static void
on_arrow (gpointer page, FkPoint by)
{
  Page *self = page;
  const FkObjectType *type = fk_session_object_type (self->panel.session);
  guint index = type != NULL ? fk_document_index_of (fk_panel_document (self), type)
                                   + (guint) (by.x + by.y * self->columns)
                             : 0;
  if (index < types_of (self)->len)
    take_up (self->panel.session, ((const FkRecord *) types_of (self)->pdata[index])->id);
}

static char *
explain (gpointer page, FkPoint at)
{
  return type_at (page, at) != NULL ? describe (type_at (page, at)) : NULL;
}

static void
on_double_click (gpointer page)
{
  fk_commands_run (((FkPanel *) page)->session, "edit-type");
}

static gboolean
has_type (const FkCall *call)
{
  return fk_session_object_type (call->session) != NULL;
}

static void
add (const FkCall *call)
{
  take_up (call->session, fk_types_add (fk_session_document (call->session), "Object", 0));
  fk_type_editor_open (call->session);
}

static void
duplicate (const FkCall *call)
{
  take_up (call->session, fk_types_duplicate (fk_session_document (call->session),
                                              fk_session_object_type (call->session)->record.id));
}

static void
edit (const FkCall *call)
{
  fk_type_editor_open (call->session);
}

static void
cut_sprites (const FkCall *call)
{
  fk_cutter_dialog_open (call->session);
}

static void
on_delete_answer (FkAnswer answer, gpointer session)
{
  if (answer == FK_ANSWER_RISKY && fk_session_object_type (session) != NULL)
    fk_types_delete (fk_session_document (session), fk_session_object_type (session)->record.id);
}

static void
delete_type (const FkCall *call)
{
  const FkObjectType *type = fk_session_object_type (call->session);
  guint n = fk_types_count_placements (fk_session_document (call->session), type->record.id);
  if (n == 0) {
    on_delete_answer (FK_ANSWER_RISKY, call->session);
    return;
  }
  g_autofree char *text =
      g_strdup_printf (ngettext ("Deleting \"%s\" also deletes the %u object of that type.",
                                 "Deleting \"%s\" also deletes the %u objects of that type.", n),
                       type->name, n);
  FkQuestion question = { _ ("Delete Object Type"), text, _ ("_Delete") };
  fk_ask (fk_session_window (call->session), &question, on_delete_answer, call->session, NULL);
}

GtkWidget *
fk_objects_page_new (FkSession *session)
{
  static const FkCommand commands[] = {
    { "add-type", N_ ("_New Object Type…"), NULL, add, .icon = "list-add-symbolic" },
    { "duplicate-type", N_ ("D_uplicate Object Type"), NULL, duplicate, has_type,
      .icon = "edit-copy-symbolic" },
    { "edit-type", N_ ("_Edit Object Type…"), NULL, edit, has_type, .icon = "document-edit-symbolic" },
    { "delete-type", N_ ("De_lete Object Type"), NULL, delete_type, has_type, .icon = "user-trash-symbolic" },
    { "cut-sprites", N_ ("Sprite _Cutter…"), "<Control>k", cut_sprites },
  };
  static const FkPanelClass class = {
    sizeof (Page),
    FK_WATCH_COLOURS " edited::sprite edited::object_type notify::object-type",
    FK_PANEL_FUNC (show),
  };
  static const FkBoardFuncs funcs = { draw, on_drag, .explain = explain, .arrow = on_arrow,
                                      .double_click = on_double_click };
  fk_commands_add (session, FK_MENU_OBJECTS, commands, G_N_ELEMENTS (commands), NULL);

  Page *self = fk_panel_new (&class, session);
  self->columns = 1;
  self->caption = fk_caption ();
  self->board = fk_board_new (self, &funcs, _ ("Object types"),
                              _ ("Click a type to place it, and double-click to edit it"));
  GtkWidget *tools = fk_panel_add (self, fk_button_row ());
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    if (commands[i].icon == NULL)
      gtk_box_append (GTK_BOX (tools), fk_spacer ());
    gtk_box_append (GTK_BOX (tools), fk_command_button (session, commands[i].name));
  }
  GtkWidget *types = fk_panel_add (self, fk_scroller (GTK_WIDGET (self->board)));
  gtk_widget_add_css_class (types, "view");
  gtk_widget_set_size_request (types, -1, CELL_HEIGHT);
  gtk_widget_add_css_class (
      fk_panel_add (self, fk_column (self->caption, fk_plotter_strip_new (session, PLOTTER_SIZE), NULL)),
      "padded");
  return fk_scroller (self->panel.root);
}
