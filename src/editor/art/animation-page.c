#include <glib/gi18n.h>

#include "editor/art/pages.h"
#include "editor/art/tile-chooser.h"
#include "editor/art/tile-display.h"
#include "editor/art/tile-view.h"
#include "editor/commands.h"
#include "editor/widgets/number-entry.h"
#include "model/art/tiles.h"
#include "model/paint/stamp.h"

enum { ZOOM = 2, SIDE = ZOOM * FK_TILE_SIZE, PITCH = SIDE + 4, PLAYER_ZOOM = 3, USUAL_TICKS = 5 };

struct _FkAnimationPage {
  FkSessionBox parent;
  FkPictureArea *player, *strip;
  GtkLabel *caption;
  GtkWidget *hint, *steps, *step_tools;
  FkNumberEntry *ticks;
  guint step; /* the chosen one */
};

G_DEFINE_FINAL_TYPE (FkAnimationPage, fk_animation_page, FK_TYPE_SESSION_BOX)

/* The selected tile, if it has steps. */
static const FkTile *
animated (FkAnimationPage *self)
{
  const FkTile *tile = fk_first_selected_tile (fk_session_of (self));
  return tile != NULL && tile->animation->len > 0 ? tile : NULL;
}

static const FkAnimationStep *
step_of (const FkTile *tile, guint index)
{
  return fk_list_item (tile->animation, MIN (index, tile->animation->len - 1));
}

static char *
describe (const FkTile *tile)
{
  if (tile == NULL)
    return g_strdup (_ ("Select a tile below, or drag over several."));
  g_autofree char *title = fk_tile_title (tile);
  guint period = 0;
  for (guint i = 0; i < tile->animation->len; i++)
    period += (guint) step_of (tile, i)->ticks;
  if (period == 0)
    /* Translators: %s is a tile, which is not animated. */
    return g_strdup_printf (_ ("%s: still"), title);
  return g_strdup_printf (ngettext ("%s: repeats every %u tick", "%s: repeats every %u ticks", period), title,
                          period);
}

static void
update (FkAnimationPage *self)
{
  const FkTile *tile = animated (self);
  g_autofree char *caption = describe (fk_first_selected_tile (fk_session_of (self)));
  gtk_label_set_text (self->caption, caption);
  gtk_widget_set_visible (self->hint, tile == NULL);
  gtk_widget_set_visible (self->steps, tile != NULL);
  gtk_widget_set_sensitive (self->step_tools, tile != NULL);
  fk_picture_area_set_playing (self->player, tile != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self->player));
  if (tile == NULL)
    return;
  self->step = MIN (self->step, tile->animation->len - 1);
  fk_number_entry_set_value (self->ticks, step_of (tile, self->step)->ticks);
  fk_picture_area_set_content_size (self->strip, (int) tile->animation->len * PITCH, 0);
}

static void
draw_tile (FkAnimationPage *self, cairo_t *cr, FkId id, int x, int zoom)
{
  const FkTile *tile = fk_document_find (fk_document_of (self), FK_KIND_TILE, id);
  fk_draw_chequers (cr, x, 0, zoom * FK_TILE_SIZE, zoom * FK_TILE_SIZE);
  if (tile != NULL)
    fk_draw_picture (cr, tile->picture, fk_session_palette (fk_session_of (self)), x, 0, zoom);
}

static void
draw_player (FkAnimationPage *self, cairo_t *cr)
{
  const FkTile *tile = fk_first_selected_tile (fk_session_of (self));
  draw_tile (self, cr, tile != NULL ? fk_tile_shown_at (tile, fk_current_tick ()) : 0, 0, PLAYER_ZOOM);
}

static void
draw_strip (FkAnimationPage *self, cairo_t *cr, const FkArea *visible)
{
  const FkTile *tile = animated (self);
  for (guint i = (guint) visible->x / PITCH;
       tile != NULL && i < tile->animation->len && (int) i * PITCH < visible->x + visible->width; i++) {
    int x = (int) i * PITCH;
    g_autofree char *ticks = g_strdup_printf ("%d", step_of (tile, i)->ticks);
    draw_tile (self, cr, step_of (tile, i)->tile, x, ZOOM);
    if (i == self->step) {
      fk_fill_area (cr, (FkArea){ x, SIDE, SIDE, visible->height - SIDE }, FK_SELECTION_COLOUR, 0.5);
      fk_draw_border (cr, (FkArea){ x, 0, SIDE, SIDE }, FK_SELECTION_COLOUR);
    }
    fk_draw_label (self, cr, x + 2, SIDE + 1, ticks);
  }
}

static void
on_drag (FkAnimationPage *self, const FkDrag *drag)
{
  const FkTile *tile = animated (self);
  if (tile == NULL)
    return;
  guint under = MIN ((guint) MAX (drag->at.x, 0) / PITCH, tile->animation->len - 1);
  if (drag->phase == FK_DRAG_MOVE)
    fk_tiles_move_step (fk_document_of (self), tile->record.id, self->step, under);
  self->step = under;
  update (self);
}

static void
on_move_cursor (FkAnimationPage *self, int right, int down)
{
  self->step = (guint) MAX ((int) self->step + right, 0);
  update (self);
  fk_picture_area_reveal (self->strip, (FkArea){ (int) self->step * PITCH, 0, PITCH, 1 });
}

static void
time_steps (FkAnimationPage *self, guint first, guint count)
{
  if (animated (self) != NULL)
    fk_tiles_time_steps (fk_document_of (self), animated (self)->record.id, first, count,
                         fk_number_entry_value (self->ticks));
}

static void
time_step (FkAnimationPage *self)
{
  time_steps (self, self->step, 1);
}

static void
time_all_steps (FkAnimationPage *self)
{
  time_steps (self, 0, G_MAXUINT);
}

static void
remove_step (FkAnimationPage *self)
{
  if (animated (self) != NULL)
    fk_tiles_remove_steps (fk_document_of (self), animated (self)->record.id, self->step, 1);
}

static void
remove_all_steps (FkAnimationPage *self)
{
  if (animated (self) != NULL)
    fk_tiles_remove_steps (fk_document_of (self), animated (self)->record.id, 0, G_MAXUINT);
}

static void
add_steps (FkSession *session, const GArray *tiles, GtkWidget *asker)
{
  const FkTile *tile = fk_first_selected_tile (session);
  if (tile != NULL)
    fk_tiles_add_steps (fk_session_document (session), tile->record.id, tiles,
                        tile->animation->len > 0 ? step_of (tile, G_MAXUINT)->ticks : USUAL_TICKS);
}

static gboolean
has_selected (const FkCall *call)
{
  return fk_session_selected_tiles (call->session)->len >= (guint) call->value;
}

static void
ask_for_steps (const FkCall *call)
{
  fk_ask_for_tiles (
      call->session,
      &(FkTileQuestion){
          .title = _ ("Add Steps"),
          .question =
              _ ("Choose the tiles to show. Drag over several, or hold Ctrl to take them in your own order."),
          .accept = _ ("_Add"),
          .answered = add_steps });
}

static void
animate (const FkCall *call)
{
  FkDocument *document = fk_session_document (call->session);
  FkId tile = fk_first_selected_tile (call->session)->record.id;
  fk_document_begin (document, _ ("Animate"));
  fk_tiles_remove_steps (document, tile, 0, G_MAXUINT);
  add_steps (call->session, fk_session_selected_tiles (call->session), NULL);
  fk_document_commit (document);

  g_autoptr (FkGrid) stamp = fk_stamp_new_single (tile);
  fk_session_select_tiles (call->session, &tile, 1);
  fk_session_set_stamp (call->session, stamp);
}

static void
fk_animation_page_set_up (FkSessionBox *self, FkSession *session)
{
  static const FkCommand commands[] = {
    { "animate", N_ ("_Animate"), NULL, animate, has_selected, .value = 2 },
    { "add-steps", N_ ("Add Animation Ste_ps…"), NULL, ask_for_steps, has_selected, .value = 1,
      .icon = "list-add-symbolic" },
  };
  fk_commands_add (session, FK_MENU_TILES, commands, G_N_ELEMENTS (commands), NULL);
  fk_session_watch_while_mapped (session, FK_WATCH_COLOURS " edited::tile notify::selected-tiles",
                                 G_CALLBACK (update), self);
}

static void
fk_animation_page_class_init (FkAnimationPageClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_animation_page_set_up;
  g_type_ensure (FK_TYPE_TILE_VIEW);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/art/animation-page.ui");
  gtk_widget_class_bind_template_child (widget, FkAnimationPage, player);
  gtk_widget_class_bind_template_child (widget, FkAnimationPage, strip);
  gtk_widget_class_bind_template_child (widget, FkAnimationPage, caption);
  gtk_widget_class_bind_template_child (widget, FkAnimationPage, hint);
  gtk_widget_class_bind_template_child (widget, FkAnimationPage, steps);
  gtk_widget_class_bind_template_child (widget, FkAnimationPage, step_tools);
  gtk_widget_class_bind_template_child (widget, FkAnimationPage, ticks);
  gtk_widget_class_bind_template_callback (widget, draw_player);
  gtk_widget_class_bind_template_callback (widget, draw_strip);
  gtk_widget_class_bind_template_callback (widget, on_drag);
  gtk_widget_class_bind_template_callback (widget, on_move_cursor);
  gtk_widget_class_bind_template_callback (widget, time_step);
  gtk_widget_class_bind_template_callback (widget, time_all_steps);
  gtk_widget_class_bind_template_callback (widget, remove_step);
  gtk_widget_class_bind_template_callback (widget, remove_all_steps);
}

static void
fk_animation_page_init (FkAnimationPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
