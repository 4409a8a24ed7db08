#include "editor/art/sprite-cutter.h"

#include <glib/gi18n.h>

#include "editor/art/cycle-list.h"
#include "editor/art/pages.h"
#include "editor/art/sheet-view.h"
#include "editor/commands.h"
#include "editor/widgets/choice.h"
#include "editor/widgets/edit-dialog.h"
#include "editor/widgets/form.h"
#include "editor/widgets/note.h"
#include "model/art/sprites.h"
#include "model/art/types.h"

enum { WIDTH = 1060, HEIGHT = 680 };

G_DECLARE_FINAL_TYPE (FkSpriteCutter, fk_sprite_cutter, FK, SPRITE_CUTTER, FkSessionBox)

struct _FkSpriteCutter {
  FkSessionBox parent;
  FkChoice *sprites;
  GtkWidget *sprite_tools, *details;
  FkForm *form;
  GtkToggleButton *picker;
  FkNote *hint;
  FkSheetView *sheet_view;
  FkCycleList *cycle_list;

  GtkWidget *opener;
  FkId sprite;
};

G_DEFINE_FINAL_TYPE (FkSpriteCutter, fk_sprite_cutter, FK_TYPE_SESSION_BOX)

/* The last stands in for one that has gone. NULL if the project has none. */
static const FkSprite *
sprite_of (FkSpriteCutter *self)
{
  const FkSprite *sprite = fk_document_find (fk_document_of (self), FK_KIND_SPRITE, self->sprite);
  const GPtrArray *sprites = fk_document_list (fk_document_of (self), FK_KIND_SPRITE, 0);
  return sprite != NULL || sprites->len == 0 ? sprite : sprites->pdata[sprites->len - 1];
}

static const char *
hint_for (FkSpriteCutter *self, const FkSprite *sprite)
{
  static const char *const hints[] = {
    [FK_CUT_NONE] = N_ ("The frames stay as they are."),
    [FK_CUT_GRID] =
        N_ ("Each cell with something in it is a frame. Drag on the sheet to cut only that part."),
    [FK_CUT_RECTANGLES] =
        N_ ("Drag around each frame. Drag a rectangle to move it, or its corner to resize it."),
    [FK_CUT_ISLANDS] = N_ ("Each separate drawing is a frame. Spacing joins parts that lie that close."),
  };
  return _ (hints[fk_sprite_sheet (fk_document_of (self), sprite) != NULL ? sprite->cut : FK_CUT_NONE]);
}

static void
update (FkSpriteCutter *self)
{
  const FkSprite *sprite = sprite_of (self);
  FkId id = sprite != NULL ? sprite->record.id : 0;
  fk_choice_clear (self->sprites);
  fk_choice_add_records (self->sprites, fk_document_of (self), FK_KIND_SPRITE);
  if (sprite == NULL)
    fk_choice_add (self->sprites, 0, _ ("No sprites yet"));
  fk_choice_set_value (self->sprites, (int) id);

  gtk_widget_set_visible (self->details, sprite != NULL);
  gtk_widget_set_sensitive (self->sprite_tools, sprite != NULL);
  g_object_set (self->form, "item", fk_session_item (fk_session_of (self), sprite), NULL);
  fk_note_set_label (self->hint, sprite != NULL ? hint_for (self, sprite) : NULL);
  fk_sheet_view_show (self->sheet_view, id);
  fk_cycle_list_show (self->cycle_list, id);
}

static void
choose (FkSpriteCutter *self, FkId sprite)
{
  self->sprite = sprite;
  update (self);
}

static void
choose_sprite (FkSpriteCutter *self)
{
  choose (self, (FkId) fk_choice_value (self->sprites));
}

static gboolean
on_commit (FkSpriteCutter *self, const FkSprite *sprite, const char *field, GError **error)
{
  if (g_str_equal (field, "name"))
    return FALSE;
  if (g_str_equal (field, "cut"))
    fk_sprites_set_cut_mode (fk_document_of (self), sprite->record.id, (FkCutMode) sprite->cut, error);
  else
    fk_sprites_set_cut (fk_document_of (self), fk_record_copy (sprite), error);
  return TRUE;
}

/* The chosen sprite's, or else the last that has a picture. */
static FkId
sheet_for_new_sprite (FkSpriteCutter *self)
{
  if (fk_sprite_sheet (fk_document_of (self), sprite_of (self)) != NULL)
    return sprite_of (self)->sheet;
  const GPtrArray *sheets = fk_document_list (fk_document_of (self), FK_KIND_SHEET, 0);
  for (guint i = sheets->len; i-- > 0;) {
    const FkSheet *sheet = sheets->pdata[i];
    if (sheet->picture != NULL)
      return sheet->record.id;
  }
  return 0;
}

static void
add_sprite (FkSpriteCutter *self)
{
  g_autoptr (GError) error = NULL;
  FkId sprite = fk_sprites_add (fk_document_of (self), sheet_for_new_sprite (self), "Sprite", &error);
  if (sprite != 0)
    choose (self, sprite);
  fk_show_refusal (self, error);
}

static void
duplicate_sprite (FkSpriteCutter *self)
{
  if (sprite_of (self) != NULL)
    choose (self, fk_sprites_duplicate (fk_document_of (self), sprite_of (self)->record.id));
}

static void
delete_sprite (FkSpriteCutter *self)
{
  if (sprite_of (self) != NULL)
    fk_sprites_delete (fk_document_of (self), sprite_of (self)->record.id);
}

/* These three leave the dialog. */

static void
find_uses (FkSpriteCutter *self)
{
  if (sprite_of (self) != NULL)
    gtk_widget_activate_action (self->opener, "find.sprite", "u", sprite_of (self)->record.id);
  fk_edit_dialog_close (self);
}

static void
make_type (FkSpriteCutter *self)
{
  FkSession *session = fk_session_of (self);
  const FkSprite *sprite = sprite_of (self);
  if (sprite == NULL)
    return;
  fk_session_set_object_type (session, fk_types_add (fk_document_of (self), sprite->name, sprite->record.id));
  fk_session_set_tool (session, "place");
  fk_edit_dialog_close (self);
  fk_type_editor_open (session);
}

static void
import_sheet (FkSpriteCutter *self)
{
  FkSession *session = fk_session_of (self);
  fk_edit_dialog_close (self);
  fk_commands_run (session, "import");
}

static void
fk_sprite_cutter_set_up (FkSessionBox *box, FkSession *session)
{
  FkSpriteCutter *self = FK_SPRITE_CUTTER (box);
  self->sprite = fk_session_object_type (session) != NULL ? fk_session_object_type (session)->sprite : 0;
  fk_sheet_view_set_picker (self->sheet_view, self->picker);
  fk_session_watch (session, FK_WATCH_COLOURS " edited::sprite edited::sheet", G_CALLBACK (update), self);
}

static void
fk_sprite_cutter_class_init (FkSpriteCutterClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_sprite_cutter_set_up;
  g_type_ensure (FK_TYPE_CYCLE_LIST);
  g_type_ensure (FK_TYPE_SHEET_VIEW);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/sprite-cutter.ui");
  gtk_widget_class_bind_template_child (widget, FkSpriteCutter, sprites);
  gtk_widget_class_bind_template_child (widget, FkSpriteCutter, sprite_tools);
  gtk_widget_class_bind_template_child (widget, FkSpriteCutter, details);
  gtk_widget_class_bind_template_child (widget, FkSpriteCutter, form);
  gtk_widget_class_bind_template_child (widget, FkSpriteCutter, picker);
  gtk_widget_class_bind_template_child (widget, FkSpriteCutter, hint);
  gtk_widget_class_bind_template_child (widget, FkSpriteCutter, sheet_view);
  gtk_widget_class_bind_template_child (widget, FkSpriteCutter, cycle_list);
  gtk_widget_class_bind_template_callback (widget, choose_sprite);
  gtk_widget_class_bind_template_callback (widget, on_commit);
  gtk_widget_class_bind_template_callback (widget, add_sprite);
  gtk_widget_class_bind_template_callback (widget, duplicate_sprite);
  gtk_widget_class_bind_template_callback (widget, delete_sprite);
  gtk_widget_class_bind_template_callback (widget, find_uses);
  gtk_widget_class_bind_template_callback (widget, make_type);
  gtk_widget_class_bind_template_callback (widget, import_sheet);
}

static void
fk_sprite_cutter_init (FkSpriteCutter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fk_sprite_cutter_open (FkSession *session, GtkWidget *opener)
{
  FkSpriteCutter *self = g_object_new (fk_sprite_cutter_get_type (), "session", session, NULL);
  self->opener = opener;
  fk_edit_dialog_present (self, _ ("Sprite Cutter"), WIDTH, HEIGHT);
}
