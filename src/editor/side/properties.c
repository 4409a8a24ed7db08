/* The current layer's and level's fields and the project's, or the selected objects'. */
#include <glib/gi18n.h>

#include "editor/art/art-pane.h"
#include "editor/canvas/tools/tool.h"
#include "editor/side/side.h"
#include "editor/widgets/note.h"
#include "model/effects.h"

struct _FkPropertiesPane {
  FkSessionBox parent;
  GtkStack *pages;
  GtkWidget *level_page, *objects_page;
  GtkLabel *size;
  FkNote *on_parallax, *on_planes, *on_half_brite;
};

G_DEFINE_FINAL_TYPE (FkPropertiesPane, fk_properties_pane, FK_TYPE_SESSION_BOX)

static const char *
note_on_parallax (FkSession *session)
{
  FkDocument *document = fk_session_document (session);
  const FkLayer *layer = fk_session_layer (session);
  if (layer == NULL || layer->role != FK_LAYER_PARALLAX)
    return NULL;

  const GPtrArray *layers = fk_document_list (document, FK_KIND_LAYER, layer->record.level);
  guint n_below = 0;
  for (guint i = 0; layers->pdata[i] != layer; i++)
    n_below += fk_layer_is_shown (layers->pdata[i]);

  if (fk_session_target (session)->parallax_planes == 0)
    return _ ("An Atari scrolls this layer with the map.");
  if (n_below > fk_count_parallax_layers (document, fk_session_level (session)))
    return _ ("It scrolls with the map until you lower it beneath the other kinds of layer.");
  return n_below > 0 ? _ ("It scrolls by the lowest layer's ratios.") : NULL;
}

static const char *
note_on_planes (FkSession *session)
{
  const FkTarget *target = fk_session_target (session);
  if (fk_session_level (session)->planes <= target->max_planes)
    return NULL;
  return target->has_half_brite ? _ ("The Amiga 500 shows five planes, or six with half-brite.")
                                : _ ("An Atari shows four planes.");
}

static const char *
note_on_half_brite (FkSession *session)
{
  const FkLevel *level = fk_session_level (session);
  if (!level->half_brite)
    return NULL;
  if (!fk_session_target (session)->has_half_brite)
    return _ ("An Atari draws shadows with the usual plotter.");
  return fk_count_parallax_layers (fk_session_document (session), level) > 0
             ? _ ("A level with parallax has no half-brite.")
             : NULL;
}

static void
show_level (FkPropertiesPane *self)
{
  FkSession *session = fk_session_of (self);
  const FkLevel *level = fk_session_level (session);
  if (level == NULL)
    return;

  g_autofree char *size = g_strdup_printf (_ ("%d × %d…"), level->width, level->height);
  gtk_label_set_text (self->size, size);
  fk_note_set_label (self->on_parallax, note_on_parallax (session));
  fk_note_set_label (self->on_planes, note_on_planes (session));
  fk_note_set_label (self->on_half_brite, note_on_half_brite (session));
}

static void
choose_page (FkPropertiesPane *self)
{
  FkSession *session = fk_session_of (self);
  gboolean shows_objects =
      fk_session_selected_objects (session)->len > 0 && fk_tool_current (session)->group == FK_TOOLS_OBJECTS;
  gtk_stack_set_visible_child (self->pages, shows_objects ? self->objects_page : self->level_page);
}

static void
fk_properties_pane_set_up (FkSessionBox *box, FkSession *session)
{
  FkPropertiesPane *self = FK_PROPERTIES_PANE (box);
  GtkWidget *objects = fk_object_properties_new (session);
  gtk_widget_add_css_class (objects, "properties");
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (self->objects_page), objects);
  fk_session_watch (session, "notify::layer edited::layer edited::level edited::project",
                    G_CALLBACK (show_level), self);
  fk_session_watch (session, "notify::selected-objects notify::tool", G_CALLBACK (choose_page), self);
}

static void
fk_properties_pane_class_init (FkPropertiesPaneClass *class)
{
  FK_SESSION_BOX_CLASS (class)->set_up = fk_properties_pane_set_up;

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/side/properties.ui");
  gtk_widget_class_bind_template_child (widget, FkPropertiesPane, pages);
  gtk_widget_class_bind_template_child (widget, FkPropertiesPane, level_page);
  gtk_widget_class_bind_template_child (widget, FkPropertiesPane, objects_page);
  gtk_widget_class_bind_template_child (widget, FkPropertiesPane, size);
  gtk_widget_class_bind_template_child (widget, FkPropertiesPane, on_parallax);
  gtk_widget_class_bind_template_child (widget, FkPropertiesPane, on_planes);
  gtk_widget_class_bind_template_child (widget, FkPropertiesPane, on_half_brite);
}

static void
fk_properties_pane_init (FkPropertiesPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
