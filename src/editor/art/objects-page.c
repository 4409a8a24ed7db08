#include <glib/gi18n.h>

#include "editor/art/pages.h"
#include "editor/art/plotter-strip.h"
#include "editor/art/sprite-cutter.h"
#include "editor/art/thumbnail-grid.h"
#include "editor/art/thumbnails.h"
#include "editor/commands.h"
#include "editor/dialogs.h"
#include "editor/widgets/type-labels.h"
#include "model/art/types.h"

enum { THUMBNAIL = 36, MARKER_INSET = 8, MARKER_COLOUR = 0xe060d0 };

struct _FkObjectsPage {
  FkSessionBox parent;
  FkThumbnailGrid *types;
  GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE (FkObjectsPage, fk_objects_page, FK_TYPE_SESSION_BOX)

static char *
describe (const FkObjectType *type)
{
  if (type->sprite == 0)
    return g_strdup_printf (_ ("%s: data only"), type->name);
  /* Translators: a type's name, motion and plotter. */
  return g_strdup_printf (_ ("%s: %s, %s"), type->name, _ (fk_motion_info (type->motion)->label),
                          fk_plotter_label (type->plotter));
}

static void
update (FkObjectsPage *self)
{
  const FkObjectType *type = fk_session_object_type (fk_session_of (self));
  g_autofree char *caption = type != NULL ? describe (type) : g_strdup ("");
  gtk_label_set_text (self->caption, caption);
}

static void
draw_type (FkObjectsPage *self, cairo_t *cr, const FkObjectType *type, const FkArea *room)
{
  const FkSprite *sprite = fk_resolve_type (fk_document_of (self), type).sprite;
  int marker = THUMBNAIL - 2 * MARKER_INSET;
  if (sprite != NULL)
    fk_draw_thumbnail (cr, g_array_index (sprite->frames, FkFrame, fk_sprite_rest_frame (sprite)).picture,
                       fk_session_palette (fk_session_of (self)), *room);
  else
    fk_draw_border (cr, (FkArea){ MARKER_INSET, MARKER_INSET, marker, marker }, MARKER_COLOUR);
}

static void
on_clicked (FkObjectsPage *self)
{
  fk_session_set_tool (fk_session_of (self), "place");
}

static void
on_activate (FkObjectsPage *self)
{
  fk_commands_run (fk_session_of (self), "edit-type");
}

/* Commands. */

static void
take_up (FkSession *session, FkId type)
{
  fk_session_set_object_type (session, type);
  fk_session_set_tool (session, "place");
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
  fk_sprite_cutter_open (call->session, call->data);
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

static void
fk_objects_page_set_up (FkSessionBox *self, FkSession *session)
{
  static const FkCommand commands[] = {
    { "add-type", N_ ("_New Object Type…"), NULL, add, .icon = "list-add-symbolic" },
    { "duplicate-type", N_ ("D_uplicate Object Type"), NULL, duplicate, has_type,
      .icon = "edit-copy-symbolic" },
    { "edit-type", N_ ("_Edit Object Type…"), NULL, edit, has_type, .icon = "document-edit-symbolic" },
    { "delete-type", N_ ("De_lete Object Type"), NULL, delete_type, has_type, .icon = "user-trash-symbolic" },
    { "cut-sprites", N_ ("Sprite _Cutter…"), "<Control>k", cut_sprites },
  };
  fk_commands_add (session, FK_MENU_OBJECTS, commands, G_N_ELEMENTS (commands), self);
  FkThumbnailSource types = {
    .items = fk_session_records (session, FK_KIND_OBJECT_TYPE, 0),
    .property = "object-type",
    .watched = FK_WATCH_COLOURS " edited::sprite edited::object_type",
    .size = THUMBNAIL,
    .name = _ ("Object types"),
    .if_empty = _ ("No object types yet. Import a sprite sheet, or add a type with +."),
  };
  fk_thumbnail_grid_show (FK_OBJECTS_PAGE (self)->types, &types);
  fk_session_watch (session, "notify::object-type edited::object_type", G_CALLBACK (update), self);
}

static void
fk_objects_page_class_init (FkObjectsPageClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_objects_page_set_up;
  g_type_ensure (FK_TYPE_PLOTTER_STRIP);
  g_type_ensure (FK_TYPE_THUMBNAIL_GRID);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/objects-page.ui");
  gtk_widget_class_bind_template_child (widget, FkObjectsPage, types);
  gtk_widget_class_bind_template_child (widget, FkObjectsPage, caption);
  gtk_widget_class_bind_template_callback (widget, draw_type);
  gtk_widget_class_bind_template_callback (widget, on_clicked);
  gtk_widget_class_bind_template_callback (widget, on_activate);
}

static void
fk_objects_page_init (FkObjectsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
