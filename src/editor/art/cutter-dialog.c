#include "editor/art/cutter-dialog.h"

#include "editor/art/pages.h"
#include "editor/commands.h"
#include "editor/widgets/widgets.h"
#include "model/art/edit.h"
#include "model/art/sprites.h"
#include "model/art/types.h"

enum { WIDTH = 1040, HEIGHT = 640, SIDE_WIDTH = 300 };

const FkSprite *
fk_cutter_dialog_sprite (FkCutterDialog *self)
{
  const FkSprite *sprite = fk_document_find (fk_panel_document (self), FK_KIND_SPRITE, self->sprite);
  const GPtrArray *sprites = fk_document_list (fk_panel_document (self), FK_KIND_SPRITE, 0);
  return sprite != NULL || sprites->len == 0 ? sprite : sprites->pdata[sprites->len - 1];
}

const FkPicture *
fk_cutter_dialog_sheet (FkCutterDialog *self)
{
  const FkSprite *sprite = fk_cutter_dialog_sprite (self);
  const FkSheet *sheet =
      sprite != NULL ? fk_document_find (fk_panel_document (self), FK_KIND_SHEET, sprite->sheet) : NULL;
  return sheet != NULL ? sheet->picture : NULL;
}

static void
choose (FkCutterDialog *self, FkId sprite)
{
  self->sprite = sprite;
  fk_panel_settle (self->sheet_view);
  fk_panel_settle (self->cycle_list);
}

static void
show_cut (FkCutterDialog *self, const FkSprite *sprite)
{
  static const char *const hints[] = {
    [FK_CUT_NONE] = N_ ("The frames stay as they are."),
    [FK_CUT_GRID] =
        N_ ("Each cell with something in it is a frame. Drag on the sheet to cut only that part."),
    [FK_CUT_RECTANGLES] =
        N_ ("Drag around each frame. Drag a rectangle to move it, or its corner to resize it."),
    [FK_CUT_ISLANDS] = N_ ("Each separate drawing is a frame. Spacing joins parts that lie that close."),
  };
  gboolean is_cut = sprite->cut != FK_CUT_NONE && fk_cutter_dialog_sheet (self) != NULL;
  gtk_label_set_text (GTK_LABEL (self->hint), _ (hints[is_cut ? sprite->cut : FK_CUT_NONE]));
  fk_show_text (self->name, sprite->name);
  fk_choice_show_records (self->sheet, fk_panel_document (self), FK_KIND_SHEET, _ ("None"), sprite->sheet);
  fk_show_number (self->cut, sprite->cut);
  fk_show_number (self->width, sprite->width);
  fk_show_number (self->height, sprite->height);
  fk_show_number (self->cut_margin, sprite->cut_margin);
  fk_show_number (self->cut_spacing, sprite->cut_spacing);
  fk_show_number (self->cut_transparent, sprite->cut_transparent);
  fk_show_number (self->cut_x, sprite->cut_x);
  fk_show_number (self->cut_y, sprite->cut_y);

  gtk_widget_set_sensitive (self->cut, fk_cutter_dialog_sheet (self) != NULL);
  gtk_widget_set_sensitive (self->cut_margin, is_cut && sprite->cut == FK_CUT_GRID);
  gtk_widget_set_sensitive (self->cut_spacing, is_cut && sprite->cut != FK_CUT_RECTANGLES);
  gtk_widget_set_sensitive (gtk_widget_get_parent (self->cut_transparent), is_cut);
  gtk_widget_set_sensitive (gtk_widget_get_parent (self->cut_x), is_cut);
}

static void
show (FkCutterDialog *self)
{
  const FkSprite *sprite = fk_cutter_dialog_sprite (self);
  fk_choice_show_records (self->sprites, fk_panel_document (self), FK_KIND_SPRITE,
                          sprite == NULL ? _ ("No sprites yet") : NULL,
                          sprite != NULL ? sprite->record.id : 0);
  gtk_widget_set_sensitive (self->details, sprite != NULL);
  gtk_widget_set_sensitive (self->sprite_tools, sprite != NULL);
  gtk_widget_set_sensitive (self->cycle_list->root, sprite != NULL);
  if (sprite != NULL)
    show_cut (self, sprite);
}

/* The tag is the field's offset. */
static void
on_field (FkCutterDialog *self, const FkValue *value)
{
  if (fk_cutter_dialog_sprite (self) == NULL)
    return;
  FkSprite *sprite = fk_record_copy (fk_cutter_dialog_sprite (self));
  G_STRUCT_MEMBER (int, sprite, value->tag) = value->number;
  fk_sprites_set_cut (fk_panel_document (self), sprite, &self->panel.error);
}

static void
on_sheet (FkCutterDialog *self, const FkValue *value)
{
  on_field (self,
            &(FkValue){ offsetof (FkSprite, sheet),
                        (int) fk_choice_get_record (self->sheet, fk_panel_document (self), FK_KIND_SHEET) });
}

static void
on_choose (FkCutterDialog *self, const FkValue *value)
{
  choose (self, fk_choice_get_record (self->sprites, fk_panel_document (self), FK_KIND_SPRITE));
}

/* The chosen sprite's, or else the last that has a picture. */
static const FkSheet *
sheet_for_new_sprite (FkCutterDialog *self)
{
  if (fk_cutter_dialog_sheet (self) != NULL)
    return fk_document_find (fk_panel_document (self), FK_KIND_SHEET, fk_cutter_dialog_sprite (self)->sheet);
  const GPtrArray *sheets = fk_document_list (fk_panel_document (self), FK_KIND_SHEET, 0);
  for (guint i = sheets->len; i-- > 0;)
    if (((const FkSheet *) sheets->pdata[i])->picture != NULL)
      return sheets->pdata[i];
  return NULL;
}

static void
on_add (FkCutterDialog *self, const FkValue *value)
{
  const FkSheet *sheet = sheet_for_new_sprite (self);
  FkId sprite = fk_sprites_add (fk_panel_document (self), sheet != NULL ? sheet->record.id : 0, "Sprite",
                                &self->panel.error);
  if (sprite != 0)
    choose (self, sprite);
}

typedef enum { SPRITE_NAME, SPRITE_CUT, SPRITE_DUPLICATE, SPRITE_DELETE, SPRITE_MAKE_TYPE } SpriteEdit;

static void
on_sprite_edit (FkCutterDialog *self, const FkValue *value)
{
  FkDocument *document = fk_panel_document (self);
  const FkSprite *sprite = fk_cutter_dialog_sprite (self);
  if (sprite == NULL)
    return;
  if (value->tag == SPRITE_NAME) {
    fk_edit_rename (document, FK_KIND_SPRITE, sprite->record.id, value->text);
  } else if (value->tag == SPRITE_CUT) {
    fk_sprites_set_cut_mode (document, sprite->record.id, (FkCutMode) value->number, &self->panel.error);
  } else if (value->tag == SPRITE_DUPLICATE) {
    choose (self, fk_sprites_duplicate (document, sprite->record.id));
  } else if (value->tag == SPRITE_DELETE) {
    fk_sprites_delete (document, sprite->record.id);
  } else {
    fk_session_set_object_type (self->panel.session,
                                fk_types_add (document, sprite->name, sprite->record.id));
    fk_session_set_tool (self->panel.session, "place");
    fk_panel_close (self);
    fk_type_editor_open (self->panel.session);
  }
}

static void
on_import (FkCutterDialog *self, const FkValue *value)
{
  fk_panel_close (self);
  fk_commands_run (self->panel.session, "import");
}

static GtkWidget *
number_field (FkCutterDialog *self, const char *name, int min, int max, gsize offset)
{
  GtkWidget *spin = FK_BIND (self, fk_spin (name, min, max), on_field, (int) offset);
  g_object_set (spin, "hexpand", TRUE, "width-chars", 3, NULL);
  return spin;
}

#define NUMBER(field, name, min, max) \
  (self->field = number_field (self, name, min, max, offsetof (FkSprite, field)))

static GtkWidget *
build_details (FkCutterDialog *self)
{
  static const char *const cuts[] = { N_ ("Keep the frames"), N_ ("Grid"), N_ ("Rectangles"), N_ ("Islands"),
                                      NULL };
  GtkWidget *form = fk_form_new ();
  self->name =
      fk_form_add (form, _ ("_Name"), FK_BIND (self, fk_entry (_ ("Name"), 8), on_sprite_edit, SPRITE_NAME),
                   _ ("The sprite's name, which exports use too"));
  self->sheet = fk_form_add (form, _ ("_Sheet"), FK_BIND (self, fk_drop_down (_ ("Sheet")), on_sheet, 0),
                             _ ("The picture to cut"));
  self->cut = fk_form_add (form, _ ("Cut _by"), FK_BIND (self, fk_choice (cuts), on_sprite_edit, SPRITE_CUT),
                           _ ("The cut runs again whenever the sheet changes"));
  self->picking =
      fk_icon_toggle ("color-select-symbolic", _ ("Pick the Transparent Colour from the Sheet"), NULL);

  /* Translators: the rectangle that a sprite collides with. */
  fk_form_add (form, _ ("Box"),
               fk_row (NUMBER (width, _ ("Box width"), 1, FK_MAX_SPRITE_SIZE),
                       NUMBER (height, _ ("Box height"), 1, FK_MAX_SPRITE_SIZE), NULL),
               NULL);
  fk_form_add (form, _ ("_Margin"), NUMBER (cut_margin, "", 0, G_MAXINT16),
               _ ("Pixels around the whole grid"));
  fk_form_add (form, _ ("S_pacing"), NUMBER (cut_spacing, "", 0, G_MAXINT16),
               _ ("Pixels between cells, or between the parts of one drawing"));
  fk_form_add (
      form, _ ("Transparent"),
      fk_row (NUMBER (cut_transparent, _ ("Transparent colour, or -1 for none"), -1, FK_MAX_COLOURS - 1),
              self->picking, NULL),
      NULL);
  fk_form_add (form, _ ("Offset"),
               fk_row (NUMBER (cut_x, _ ("Offset to the right"), -FK_MAX_SPRITE_SIZE, FK_MAX_SPRITE_SIZE),
                       NUMBER (cut_y, _ ("Offset downwards"), -FK_MAX_SPRITE_SIZE, FK_MAX_SPRITE_SIZE), NULL),
               NULL);
  self->hint = fk_hint ("");
  gtk_label_set_max_width_chars (GTK_LABEL (self->hint), 1);
  GtkWidget *make_type =
      fk_text_button (_ ("Make an Object _Type…"), _ ("Make a new type of object that shows this sprite"));
  return fk_column (form, self->hint, FK_BIND (self, make_type, on_sprite_edit, SPRITE_MAKE_TYPE), NULL);
}

static GtkWidget *
build_chooser (FkCutterDialog *self)
{
  self->sprites = FK_BIND (self, fk_drop_down (_ ("Sprite")), on_choose, 0);
  gtk_widget_set_hexpand (self->sprites, TRUE);
  self->sprite_tools =
      fk_row (FK_BIND (self, fk_icon_button ("edit-copy-symbolic", _ ("Duplicate Sprite"), NULL),
                       on_sprite_edit, SPRITE_DUPLICATE),
              FK_BIND (self, fk_icon_button ("user-trash-symbolic", _ ("Delete Sprite"), NULL),
                       on_sprite_edit, SPRITE_DELETE),
              NULL);
  return fk_row (
      self->sprites,
      FK_BIND (self, fk_icon_button ("document-open-symbolic", _ ("Import a Sprite Sheet"), NULL), on_import,
               0),
      FK_BIND (self, fk_icon_button ("list-add-symbolic", _ ("New Sprite from the Sheet"), NULL), on_add, 0),
      self->sprite_tools, NULL);
}

void
fk_cutter_dialog_open (FkSession *session)
{
  static const FkPanelClass class = { sizeof (FkCutterDialog), FK_WATCH_SPRITE_LOOKS, FK_PANEL_FUNC (show) };
  FkCutterDialog *self = fk_panel_new (&class, session);
  self->sprite = fk_session_object_type (session) != NULL ? fk_session_object_type (session)->sprite : 0;
  self->details = build_details (self);
  self->sheet_view = fk_sheet_view_new (self);
  self->cycle_list = fk_cycle_list_new (self);

  GtkWidget *side = fk_column (build_chooser (self), self->details, NULL);
  g_object_set (side, "width-request", SIDE_WIDTH, "hexpand", FALSE, "spacing", FK_SPACING, NULL);
  gtk_box_set_spacing (GTK_BOX (fk_panel_add (self, fk_row (side, self->sheet_view->root, NULL))),
                       2 * FK_SPACING);
  fk_panel_add (self, self->cycle_list->root);
  fk_panel_present (self, _ ("Sprite Cutter"), WIDTH, HEIGHT);
}
