/* The bar above the canvas: the options of the tool in hand, and a line on how to use it. */
#include <glib/gi18n.h>

#include "editor/canvas/canvas-private.h"
#include "editor/commands.h"
#include "editor/controls.h"

typedef enum { STAMP, SHAPE, TERRAIN, TYPE, SNAP, N_GROUPS } Group;

static const struct {
  guint groups;
  const char *hint;
} tools[FK_N_TOOLS] = {
  [FK_TOOL_STAMP] = { 1 << STAMP, N_ ("Right-click picks, right-drag captures, Shift draws lines") },
  [FK_TOOL_TERRAIN] = { 1 << TERRAIN, N_ ("Right-click picks, Ctrl paints whole cells, Shift draws lines") },
  [FK_TOOL_GROUND] = { 0, N_ ("Drag along where the ground should run; Shift keeps it level. The stamp gives "
                              "the material") },
  [FK_TOOL_FILL] = { 1 << STAMP, N_ ("Click to fill; with Shift, the whole selection") },
  [FK_TOOL_SHAPE] = { 1 << STAMP | 1 << SHAPE, N_ ("Drag out a shape; Shift makes it square or round") },
  [FK_TOOL_ERASE] = { 0, N_ ("Drag to erase; Ctrl erases a rectangle, Shift a line") },
  [FK_TOOL_SELECT] = { 0, N_ ("Drag to select; Shift adds, Ctrl takes away. Drag the selection to move its "
                              "tiles") },
  [FK_TOOL_WAND] = { 0, N_ ("Click to select joined cells of one tile; Shift adds, Ctrl takes away") },
  [FK_TOOL_SAME_TILE] = { 0, N_ ("Click to select every cell of one tile; Shift adds, Ctrl takes away") },
  [FK_TOOL_OBJECTS] = { 1 << SNAP,
                        N_ ("Drag objects or the start flag; Shift selects more, Ctrl stops snapping") },
  [FK_TOOL_PLACE] = { 1 << TYPE | 1 << SNAP, N_ ("Click to place; Ctrl stops snapping") },
  [FK_TOOL_PATH] = { 0, N_ ("Click an object, then the places it visits. Drag a point to move it, "
                            "right-click to remove it") },
};

G_DECLARE_FINAL_TYPE (FkToolOptions, fk_tool_options, FK, TOOL_OPTIONS, GtkBox)

struct _FkToolOptions {
  GtkBox parent;
  FkSession *session;
  GtkWidget *groups[N_GROUPS];
  GtkWidget *terrain_set, *terrain, *type;
  GtkLabel *hint;
  gboolean is_updating;
};

G_DEFINE_FINAL_TYPE (FkToolOptions, fk_tool_options, GTK_TYPE_BOX)

static void
show_terrains (FkToolOptions *self)
{
  const FkTerrain *set = fk_session_terrain_set (self->session);
  gtk_widget_set_sensitive (self->groups[TERRAIN], set != NULL);
  fk_choice_show_records (self->terrain_set, fk_session_document (self->session), FK_KIND_TERRAIN, NULL,
                          set != NULL ? set->record.id : 0);

  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_add (builder, _ ("Erase terrain"));
  if (set != NULL)
    g_strv_builder_addv (builder, (const char **) set->terrains);
  g_auto (GStrv) names = g_strv_builder_end (builder);
  fk_choice_show (self->terrain, (const char *const *) names, fk_session_terrain (self->session));
}

static void
show_options (FkToolOptions *self)
{
  FkTool tool = fk_session_tool (self->session);
  for (Group group = 0; group < N_GROUPS; group++)
    gtk_widget_set_visible (self->groups[group], (tools[tool].groups & 1 << group) != 0);
  gtk_label_set_text (self->hint, _ (tools[tool].hint));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->hint), _ (tools[tool].hint));

  const FkObjectType *type = fk_session_object_type (self->session);
  self->is_updating = TRUE;
  show_terrains (self);
  fk_choice_show_records (self->type, fk_session_document (self->session), FK_KIND_OBJECT_TYPE, NULL,
                          type != NULL ? type->record.id : 0);
  self->is_updating = FALSE;
}

static void
on_chosen (GtkWidget *choice, GParamSpec *property, FkToolOptions *self)
{
  if (self->is_updating)
    return;

  FkDocument *document = fk_session_document (self->session);
  if (choice == self->type)
    fk_session_set_object_type (self->session, fk_choice_get_record (choice, document, FK_KIND_OBJECT_TYPE));
  else
    fk_session_set_terrain (
        self->session, fk_choice_get_record (self->terrain_set, document, FK_KIND_TERRAIN),
        choice == self->terrain ? (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (choice)) : 1);
}

static GtkWidget *
add_choice (FkToolOptions *self, Group group, const char *name)
{
  GtkWidget *choice = fk_describe (fk_choice (NULL), name, NULL);
  gtk_widget_set_size_request (choice, 110, -1);
  g_signal_connect (choice, "notify::selected", G_CALLBACK (on_chosen), self);
  gtk_box_append (GTK_BOX (self->groups[group]), choice);
  return choice;
}

static void
add_buttons (FkToolOptions *self, Group group, const char *const *commands)
{
  for (guint i = 0; commands[i] != NULL; i++)
    gtk_box_append (GTK_BOX (self->groups[group]), fk_command_button (self->session, commands[i]));
}

static void
fk_tool_options_class_init (FkToolOptionsClass *class)
{
}

static void
fk_tool_options_init (FkToolOptions *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "tool-options");
  for (Group group = 0; group < N_GROUPS; group++) {
    self->groups[group] = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_box_append (GTK_BOX (self), self->groups[group]);
  }
  self->hint = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0F, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->hint), "dim-label");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->hint));
}

GtkWidget *
fk_tool_options_new (FkSession *session)
{
  FkToolOptions *self = g_object_new (fk_tool_options_get_type (), "spacing", FK_SPACING, NULL);
  self->session = session;
  add_buttons (self, STAMP,
               (const char *[]){ "random", "flip-x", "flip-y", "turn-left", "turn-right", NULL });
  add_buttons (self, SHAPE, (const char *[]){ "rectangle", "ellipse", NULL });
  add_buttons (self, SNAP, (const char *[]){ "snap-none", "snap-grid", "snap-ground", NULL });
  self->terrain_set = add_choice (self, TERRAIN, _ ("Terrain set to paint with"));
  self->terrain = add_choice (self, TERRAIN, _ ("Terrain to paint"));
  self->type = add_choice (self, TYPE, _ ("Object type to place"));
  fk_session_watch (session,
                    "notify::tool notify::terrain-set notify::terrain notify::object-type edited::terrain "
                    "edited::object_type",
                    G_CALLBACK (show_options), self);
  return GTK_WIDGET (self);
}
