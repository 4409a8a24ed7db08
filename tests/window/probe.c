/* Linked with the whole editor, this lets a test look inside it. The input comes from xdotool.
 *
 * It reads questions, one a line, from the socket $FIRKIN_PROBE. Once the editor has dealt with the input
 * sent so far and has drawn the outcome, it answers each with a line of JSON. */
#include <gdk/x11/gdkx.h>
#include <json-glib/json-glib.h>
#include <stdlib.h>

#include "editor/canvas/canvas-private.h"
#include "editor/job.h"
#include "editor/window.h"
#include "model/objects.h"
#include "orders.h"

enum { FRAMES_TO_SETTLE = 2 };

static GIOChannel *channel;
static char *question;
static int frames_left;

static JsonArray *
array_of_ints (const int *values, guint count)
{
  JsonArray *array = json_array_new ();
  for (guint i = 0; i < count; i++)
    json_array_add_int_element (array, values[i]);
  return array;
}

static JsonArray *
array_of_area (FkArea area)
{
  return array_of_ints ((int[]){ area.x, area.y, area.width, area.height }, 4);
}

/* Widgets. */

/* GTK 4.18 deprecates all of its X11 back end, but only X can say where xdotool must point. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS
static Window
x_window_of (GtkWidget *widget, Display **display)
{
  *display = gdk_x11_display_get_xdisplay (gtk_widget_get_display (widget));
  return gdk_x11_surface_get_xid (gtk_native_get_surface (gtk_widget_get_native (widget)));
}
G_GNUC_END_IGNORE_DEPRECATIONS

/* Of the widget's window or popover. It takes a trip to the X server, so ask once for each. */
static FkPoint
corner_of (GtkWidget *widget)
{
  Display *display = NULL;
  Window window = x_window_of (widget, &display);
  FkPoint corner = { 0 };
  Window child = None;
  XTranslateCoordinates (display, window, DefaultRootWindow (display), 0, 0, &corner.x, &corner.y, &child);
  return corner;
}

/* In the X server's pixels, from the screen's corner. */
static FkArea
place_of (GtkWidget *widget, FkPoint corner)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double x = 0;
  double y = 0;
  graphene_rect_t bounds;
  gtk_native_get_surface_transform (native, &x, &y);
  if (!gtk_widget_compute_bounds (widget, GTK_WIDGET (native), &bounds))
    return (FkArea){ 0 };
  int scale = gdk_surface_get_scale_factor (gtk_native_get_surface (native));
  return (FkArea){ corner.x + (int) (x + bounds.origin.x) * scale,
                   corner.y + (int) (y + bounds.origin.y) * scale, (int) bounds.size.width * scale,
                   (int) bounds.size.height * scale };
}

static char *
accessible_name_of (GtkWidget *widget)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (widget);
  /* GTK has no getter, but a failed comparison gives the value. */
  return gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL)
             ? gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "\n")
             : NULL;
}

static const char *
text_of (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    return gtk_label_get_text (GTK_LABEL (widget));
  if (GTK_IS_EDITABLE (widget))
    return gtk_editable_get_text (GTK_EDITABLE (widget));
  if (GTK_IS_WINDOW (widget))
    return gtk_window_get_title (GTK_WINDOW (widget));
  return NULL;
}

static void
add_widget (JsonArray *widgets, GtkWidget *widget, int parent, FkPoint corner)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  if (GTK_IS_NATIVE (widget))
    corner = corner_of (widget);

  JsonObject *object = json_object_new ();
  GtkStateFlags state = gtk_widget_get_state_flags (widget);
  g_autofree char *name = accessible_name_of (widget);
  int index = (int) json_array_get_length (widgets);
  json_array_add_object_element (widgets, object);
  json_object_set_int_member (object, "parent", parent);
  json_object_set_string_member (object, "type", G_OBJECT_TYPE_NAME (widget));
  json_object_set_string_member (object, "name", name);
  json_object_set_string_member (object, "text", text_of (widget));
  json_object_set_string_member (object, "tooltip", gtk_widget_get_tooltip_text (widget));
  json_object_set_array_member (object, "box", array_of_area (place_of (widget, corner)));
  json_object_set_boolean_member (object, "sensitive", gtk_widget_is_sensitive (widget));
  json_object_set_boolean_member (object, "checked", (state & GTK_STATE_FLAG_CHECKED) != 0);
  json_object_set_boolean_member (object, "selected", (state & GTK_STATE_FLAG_SELECTED) != 0);
  json_object_set_boolean_member (object, "modal",
                                  GTK_IS_WINDOW (widget) && gtk_window_get_modal (GTK_WINDOW (widget)));
  json_object_set_boolean_member (object, "focused", gtk_widget_has_focus (widget));
  json_object_set_boolean_member (object, "active",
                                  GTK_IS_WINDOW (widget) && gtk_window_is_active (GTK_WINDOW (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    add_widget (widgets, child, index, corner);
}

static JsonArray *
describe_widgets (void)
{
  JsonArray *widgets = json_array_new ();
  for (guint i = 0; i < g_list_model_get_n_items (gtk_window_get_toplevels ()); i++) {
    g_autoptr (GtkWidget) window = g_list_model_get_item (gtk_window_get_toplevels (), i);
    add_widget (widgets, window, -1, (FkPoint){ 0 });
  }
  return widgets;
}

/* Records. */

static JsonArray *
describe_grid (const FkGrid *grid)
{
  if (grid == NULL)
    return NULL;
  JsonArray *rows = json_array_new ();
  for (int y = 0; y < grid->height; y++) {
    JsonArray *row = json_array_new ();
    for (int x = 0; x < grid->width; x++)
      json_array_add_int_element (row, FK_CELL_AT (grid, x, y));
    json_array_add_array_element (rows, row);
  }
  return rows;
}

static JsonArray *
describe_picture (const FkPicture *picture)
{
  if (picture == NULL)
    return NULL;
  g_autoptr (FkGrid) grid = fk_grid_new (picture->width, picture->height);
  for (int i = 0; i < picture->width * picture->height; i++)
    grid->cells[i] = picture->pixels[i];
  return describe_grid (grid);
}

static JsonObject *describe_instance (const FkSchema *schema, gconstpointer instance);

static JsonArray *
describe_many (const FkField *field, gconstpointer instance)
{
  gpointer value = FK_FIELD_VALUE (gpointer, instance, field);
  if (field->type == FK_FIELD_GRID)
    return describe_grid (value);
  if (field->type == FK_FIELD_PICTURE)
    return describe_picture (value);
  if (field->type == FK_FIELD_INTS || field->type == FK_FIELD_COLOURS)
    return array_of_ints ((gpointer) ((GArray *) value)->data, ((GArray *) value)->len);

  JsonArray *array = json_array_new ();
  for (guint i = 0; field->type == FK_FIELD_LIST && i < ((GArray *) value)->len; i++)
    json_array_add_object_element (array, describe_instance (field->item, fk_list_item (value, i)));
  for (guint i = 0; field->type == FK_FIELD_TEXTS && ((GStrv) value)[i] != NULL; i++)
    json_array_add_string_element (array, ((GStrv) value)[i]);
  return array;
}

static JsonObject *
describe_instance (const FkSchema *schema, gconstpointer instance)
{
  JsonObject *object = json_object_new ();
  for (const FkField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
    if (field->type == FK_FIELD_TEXT)
      json_object_set_string_member (object, field->name, FK_FIELD_VALUE (char *, instance, field));
    else if (field->type == FK_FIELD_ENUM && FK_FIELD_VALUE (int, instance, field) != FK_INHERIT)
      json_object_set_string_member (object, field->name,
                                     field->names[FK_FIELD_VALUE (int, instance, field)]);
    else if (field->type < FK_FIELD_TEXT)
      json_object_set_int_member (object, field->name, FK_FIELD_VALUE (int, instance, field));
    else
      json_object_set_array_member (object, field->name, describe_many (field, instance));
  return object;
}

static JsonArray *
describe_records (FkSession *session, const char *kind_name)
{
  FkKind kind = 0;
  while (kind < FK_N_KINDS && !g_str_equal (fk_schema_of (kind)->name, kind_name))
    kind++;
  g_assert_cmpint (kind, <, FK_N_KINDS);

  const FkLevel *level = fk_session_level (session);
  FkId owner = fk_schema_of (kind)->in_level && level != NULL ? level->record.id : 0;
  const GPtrArray *list = fk_document_list (fk_session_document (session), kind, owner);
  JsonArray *records = json_array_new ();
  for (guint i = 0; i < list->len; i++) {
    JsonObject *object = describe_instance (fk_schema_of (kind), list->pdata[i]);
    json_object_set_int_member (object, "id", ((const FkRecord *) list->pdata[i])->id);
    if (kind == FK_KIND_PLACEMENT)
      json_object_set_array_member (
          object, "box",
          array_of_area (fk_resolve_placement (fk_session_document (session), list->pdata[i]).box));
    json_array_add_object_element (records, object);
  }
  return records;
}

/* The session. */

static FkCanvas *
find_canvas (GtkWidget *widget)
{
  FkCanvas *canvas = FK_IS_CANVAS (widget) ? FK_CANVAS (widget) : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && canvas == NULL;
       child = gtk_widget_get_next_sibling (child))
    canvas = find_canvas (child);
  return canvas;
}

static JsonArray *
describe_region (const FkRegion *region)
{
  JsonArray *cells = json_array_new ();
  FkArea bounds = region != NULL ? region->bounds : (FkArea){ 0 };
  for (int y = bounds.y; y < bounds.y + bounds.height; y++)
    for (int x = bounds.x; x < bounds.x + bounds.width; x++)
      if (fk_region_contains (region, x, y))
        json_array_add_array_element (cells, array_of_ints ((int[]){ x, y }, 2));
  return cells;
}

static void
describe_canvas (JsonObject *state, FkCanvas *canvas)
{
  FkPoint scroll = fk_canvas_view_scroll (&canvas->view);
  const FkPatch *pending = canvas->tools.pending;
  json_object_set_double_member (state, "zoom", canvas->view.zoom);
  json_object_set_int_member (state, "scale", gtk_widget_get_scale_factor (GTK_WIDGET (canvas)));
  json_object_set_array_member (state, "scroll", array_of_ints ((int[]){ scroll.x, scroll.y }, 2));
  json_object_set_array_member (state, "frame_tab", array_of_area (canvas->input.frame_tab));
  json_object_set_array_member (state, "selection",
                                describe_region (fk_session_selected_cells (canvas->session)));
  json_object_set_array_member (state, "pending", describe_region (pending != NULL ? pending->region : NULL));
  if (gtk_widget_get_mapped (GTK_WIDGET (canvas)))
    json_object_set_array_member (
        state, "canvas", array_of_area (place_of (GTK_WIDGET (canvas), corner_of (GTK_WIDGET (canvas)))));
}

static void
set_id (JsonObject *state, const char *name, const FkRecord *record)
{
  json_object_set_int_member (state, name, record != NULL ? record->id : 0);
}

static JsonObject *
describe_state (FkWindow *window)
{
  static const char *const wireframes[] = { "off", "alone", "over-art" };
  FkSession *session = fk_window_session (window);
  const GArray *layers = fk_session_selected_layers (session);
  const GArray *tiles = fk_session_selected_tiles (session);
  const GArray *objects = fk_session_selected_objects (session);
  GFile *file = fk_session_file (session);

  JsonObject *state = json_object_new ();
  json_object_set_int_member (state, "gtk_minor_version", gtk_get_minor_version ());
  json_object_set_boolean_member (state, "has_project", fk_session_has_project (session));
  json_object_set_boolean_member (state, "busy", fk_job_current (session) != NULL);
  json_object_set_string_member (state, "title", gtk_window_get_title (GTK_WINDOW (window)));
  json_object_set_string_member (state, "file", file != NULL ? g_file_peek_path (file) : NULL);
  json_object_set_string_member (state, "undo", fk_document_undo_label (fk_session_document (session)));
  json_object_set_string_member (state, "redo", fk_document_redo_label (fk_session_document (session)));
  json_object_set_string_member (state, "tool", fk_session_tool (session));
  json_object_set_string_member (state, "wireframe", wireframes[fk_session_wireframe (session)]);
  set_id (state, "level", (gconstpointer) fk_session_level (session));
  set_id (state, "layer", (gconstpointer) fk_session_layer (session));
  set_id (state, "object_type", (gconstpointer) fk_session_object_type (session));
  json_object_set_array_member (state, "stamp", describe_grid (fk_session_stamp (session)));
  json_object_set_array_member (state, "selected_layers",
                                array_of_ints ((gpointer) layers->data, layers->len));
  json_object_set_array_member (state, "selected_tiles", array_of_ints ((gpointer) tiles->data, tiles->len));
  json_object_set_array_member (state, "selected_objects",
                                array_of_ints ((gpointer) objects->data, objects->len));
  json_object_set_array_member (state, "view", array_of_area (fk_session_view (session)));
  describe_canvas (state, find_canvas (GTK_WIDGET (window)));
  return state;
}

/* Questions and answers. */

static void
answer (FkWindow *window)
{
  g_autoptr (JsonNode) node = json_node_alloc ();
  if (g_str_equal (question, "state")) {
    g_autoptr (JsonObject) state = describe_state (window);
    json_node_init_object (node, state);
  } else {
    g_autoptr (JsonArray) array = g_str_equal (question, "widgets")
                                      ? describe_widgets ()
                                      : describe_records (fk_window_session (window), question);
    json_node_init_array (node, array);
  }
  gdk_display_sync (gdk_display_get_default ()); /* so that what was drawn is on the screen */
  g_autofree char *text = json_to_string (node, FALSE);
  g_io_channel_write_chars (channel, text, -1, NULL, NULL);
  g_io_channel_write_chars (channel, "\n", -1, NULL, NULL);
  g_io_channel_flush (channel, NULL);
  g_clear_pointer (&question, g_free);
}

/* Until the window manager has shown a dialog, its place on the screen is not known. */
static gboolean
are_windows_placed (void)
{
  for (guint i = 0; i < g_list_model_get_n_items (gtk_window_get_toplevels ()); i++) {
    g_autoptr (GtkWidget) window = g_list_model_get_item (gtk_window_get_toplevels (), i);
    if (!gtk_widget_get_mapped (window))
      continue;
    Display *display = NULL;
    Window id = x_window_of (window, &display);
    XWindowAttributes attributes;
    XGetWindowAttributes (display, id, &attributes);
    if (attributes.map_state != IsViewable)
      return FALSE;
  }
  return TRUE;
}

/* Pointer moves are held back until a frame, and their outcome is laid out in that frame's later phases. */
static gboolean
on_frame (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  if (--frames_left > 0 || !are_windows_placed ())
    return G_SOURCE_CONTINUE;
  answer (FK_WINDOW (window));
  return G_SOURCE_REMOVE;
}

static gboolean
on_question (GIOChannel *source, GIOCondition condition, gpointer data)
{
  if (g_io_channel_read_line (channel, &question, NULL, NULL, NULL) != G_IO_STATUS_NORMAL)
    _Exit (EXIT_FAILURE); /* the test has gone */

  const GList *windows = gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()));
  while (windows != NULL && !FK_IS_WINDOW (windows->data))
    windows = windows->next;
  if (windows == NULL)
    return G_SOURCE_REMOVE;

  g_strchomp (question);
  if (orders_obey (windows->data, question)) {
    g_free (question);
    question = g_strdup ("state");
  }
  gdk_display_sync (gdk_display_get_default ());
  frames_left = FRAMES_TO_SETTLE;
  gtk_widget_add_tick_callback (windows->data, on_frame, NULL, NULL);
  return G_SOURCE_CONTINUE;
}

static gboolean
start_listening (gpointer data)
{
  if (g_list_model_get_n_items (gtk_window_get_toplevels ()) == 0)
    return G_SOURCE_CONTINUE;
  orders_prepare ();
  channel = g_io_channel_unix_new ((int) g_ascii_strtoll (g_getenv ("FIRKIN_PROBE"), NULL, 10));
  g_io_add_watch (channel, G_IO_IN | G_IO_HUP, on_question, NULL);
  return G_SOURCE_REMOVE;
}

__attribute__ ((constructor)) static void
install_probe (void)
{
  g_timeout_add (10, start_listening, NULL);
}
