#include <string.h>

#include "editor/dialogs.h"
#include "editor/session-private.h"

G_DEFINE_FINAL_TYPE (FkSession, fk_session, G_TYPE_OBJECT)

enum {
  EDITED = N_QUEUED_SIGNALS,
  UPDATE,
  CHANGED,
  DRAW_OVERLAY,
  DRAW_NOTES,
  DRAW_MINIMAP,
  STAMP_CHOSEN,
  MOVE_CAMERA,
  GO_TO,
  LOOK_AT,
  REVEAL,
  NOTICE,
  OFFER,
  N_SIGNALS
};
static guint signals[N_SIGNALS];
static GParamSpec *properties[N_PROPS];

/* What a handler changes waits for the next update. */
static gboolean
emit_pending (gpointer data)
{
  FkSession *self = data;
  fk_session_resolve_choices (self);
  FkPending changes = self->pending;
  self->pending = (FkPending){ 0 };
  self->update_source = 0;

  fk_session_update_lists (self, &changes);
  fk_session_update_open_levels (self);
  for (FkSessionProperty property = PROP_DOCUMENT; property < N_PROPS; property++)
    if (changes.properties[property])
      g_object_notify_by_pspec (G_OBJECT (self), properties[property]);
  for (FkKind kind = 0; kind < FK_N_KINDS; kind++)
    if (changes.kinds[kind])
      g_signal_emit (self, signals[EDITED], g_quark_from_static_string (fk_schema_of (kind)->name), kind);
  if (changes.cells)
    g_signal_emit (self, signals[EDITED], g_quark_from_static_string ("cells"), FK_EDITED_CELLS);
  for (FkQueuedSignal signal = 0; signal < N_QUEUED_SIGNALS; signal++)
    if (changes.signals[signal])
      g_signal_emit (self, signals[signal], 0);
  g_signal_emit (self, signals[UPDATE], 0);
  return G_SOURCE_REMOVE;
}

static void
schedule_update (FkSession *self)
{
  if (self->update_source == 0 && self->window != NULL)
    self->update_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, emit_pending, self, NULL);
}

void
fk_session_queue_update (FkSession *self)
{
  self->pending.signals[COMMANDS_CHANGED] = TRUE;
  schedule_update (self);
}

void
fk_session_queue_notify (FkSession *self, FkSessionProperty property)
{
  self->pending.properties[property] = TRUE;
  self->pending.signals[COMMANDS_CHANGED] |= property < PROP_POINTER;
  schedule_update (self);
}

void
fk_session_queue_signal (FkSession *self, FkQueuedSignal signal)
{
  self->pending.signals[signal] = TRUE;
  fk_session_queue_update (self);
}

void
fk_session_queue_draw (FkSession *self)
{
  fk_session_queue_signal (self, OVERLAY_CHANGED);
}

void
fk_session_jobs_changed (FkSession *self)
{
  fk_session_queue_signal (self, JOBS_CHANGED);
}

void
fk_session_update_now (FkSession *self)
{
  if (self->update_source != 0) {
    g_source_remove (self->update_source);
    emit_pending (self);
  }
}

GtkWindow *
fk_session_window (FkSession *self)
{
  return self->window;
}

static void
on_changed (FkSession *self, const FkChange *change)
{
  if (change->type == FK_CHANGE_CELLS)
    self->pending.cells = TRUE;
  else
    self->pending.kinds[change->kind] = TRUE;
  fk_session_queue_update (self);
  g_signal_emit (self, signals[CHANGED], 0, change);
}

static void
on_settled (FkSession *self)
{
  fk_session_queue_signal (self, SETTLED);
}

FkDocument *
fk_session_document (FkSession *self)
{
  return self->document;
}

gboolean
fk_session_has_project (FkSession *self)
{
  return self->has_project;
}

void
fk_session_set_document (FkSession *self, FkDocument *document, GFile *file)
{
  fk_session_save_open_levels (self);
  g_autoptr (FkDocument) previous = self->document;
  if (previous != NULL)
    g_signal_handlers_disconnect_by_data (previous, self);
  self->has_project = document != NULL;
  self->document = document != NULL ? g_object_ref (document) : fk_document_new ();
  g_signal_connect_object (self->document, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "settled", G_CALLBACK (on_settled), self, G_CONNECT_SWAPPED);
  g_set_object (&self->file, file);

  self->view = (FkArea){ 0 };
  g_hash_table_remove_all (self->viewports);
  fk_session_reset_choices (self);
  for (FkKind kind = 0; kind < FK_N_KINDS; kind++) {
    g_hash_table_remove_all (self->items[kind]);
    self->pending.kinds[kind] = TRUE;
  }
  self->pending.cells = TRUE;
  fk_session_restore_open_levels (self);
  for (FkSessionProperty property = PROP_DOCUMENT; property < N_PROPS; property++)
    fk_session_queue_notify (self, property);
  fk_session_queue_signal (self, SETTLED);
}

GFile *
fk_session_file (FkSession *self)
{
  return self->file;
}

void
fk_session_set_file (FkSession *self, GFile *file)
{
  g_set_object (&self->file, file);
  fk_session_queue_notify (self, PROP_FILE);
}

const FkTarget *
fk_session_target (FkSession *self)
{
  return fk_target_get (fk_document_project (self->document)->target);
}

FkWireframe
fk_session_wireframe (FkSession *self)
{
  return self->wireframe;
}

void
fk_session_set_wireframe (FkSession *self, FkWireframe wireframe)
{
  self->wireframe = wireframe;
  fk_session_queue_notify (self, PROP_WIREFRAME);
}

gboolean
fk_session_pointer (FkSession *self, FkPoint *pixel)
{
  *pixel = self->pointer;
  return self->has_pointer;
}

void
fk_session_set_pointer (FkSession *self, const FkPoint *pixel)
{
  self->has_pointer = pixel != NULL;
  if (pixel != NULL)
    self->pointer = *pixel;
  fk_session_queue_notify (self, PROP_POINTER);
}

FkViewport
fk_session_viewport (FkSession *self)
{
  return self->viewport;
}

void
fk_session_set_viewport (FkSession *self, FkViewport viewport)
{
  self->viewport = viewport;
  if (viewport.visible.width > 0)
    g_hash_table_insert (self->viewports, GUINT_TO_POINTER (self->level.id),
                         g_memdup2 (&viewport, sizeof viewport));
  fk_session_queue_notify (self, PROP_VIEWPORT);
}

const FkViewport *
fk_session_viewport_of (FkSession *self, FkId level)
{
  return g_hash_table_lookup (self->viewports, GUINT_TO_POINTER (level));
}

FkArea
fk_session_view (FkSession *self)
{
  return self->view;
}

void
fk_session_set_view (FkSession *self, FkArea view)
{
  if (memcmp (&view, &self->view, sizeof view) != 0)
    fk_session_queue_notify (self, PROP_VIEW);
  self->view = view;
}

const FkMemoryStatus *
fk_session_memory_status (FkSession *self)
{
  return &self->memory;
}

void
fk_session_set_memory_status (FkSession *self, const char *text, const char *tooltip, gboolean is_over)
{
  g_free (self->memory.text);
  g_free (self->memory.tooltip);
  self->memory = (FkMemoryStatus){ g_strdup (text), g_strdup (tooltip), is_over };
  fk_session_queue_notify (self, PROP_MEMORY_STATUS);
}

void
fk_session_set_problem_count (FkSession *self, FkId level, FkProblemCount count)
{
  FkRecordItem *item = fk_session_item (self, fk_document_find (self->document, FK_KIND_LEVEL, level));
  if (item != NULL)
    fk_record_item_set_problem_count (item, count);
}

void
fk_session_offer (FkSession *self, FkDocument *document, const char *name)
{
  g_signal_emit (self, signals[OFFER], 0, document, name);
}

void
fk_session_move_camera (FkSession *self, int x, int y)
{
  g_signal_emit (self, signals[MOVE_CAMERA], 0, x, y);
}

void
fk_session_go_to_cell (FkSession *self, FkId level, int x, int y)
{
  fk_session_set_level (self, level);
  g_signal_emit (self, signals[GO_TO], 0, x, y);
}

void
fk_session_look_at (FkSession *self, int x, int y)
{
  g_signal_emit (self, signals[LOOK_AT], 0, x, y);
}

void
fk_session_reveal (FkSession *self, FkPane pane)
{
  g_signal_emit (self, signals[REVEAL], 0, pane);
}

void
fk_session_notice (FkSession *self, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_signal_emit (self, signals[NOTICE], 0, text);
}

void
fk_session_show_notices (FkSession *self, const char *outcome, const FkNotices *notices)
{
  g_autoptr (GString) text = g_string_new (outcome);
  const char *bullet = text->len > 0 || notices->lines->len > 1 ? "• " : "";
  for (guint i = 0; i < notices->lines->len; i++)
    g_string_append_printf (text, "%s%s%s", text->len > 0 ? "\n" : "", bullet,
                            (const char *) notices->lines->pdata[i]);
  if (text->len > 0)
    fk_session_notice (self, "%s", text->str);
}

void
fk_session_show_error (FkSession *self, const char *what, const GError *error)
{
  fk_alert (self->window, what, error->message);
}

static gconstpointer
pointer_property (FkSession *self, FkSessionProperty id)
{
  switch (id) {
  case PROP_DOCUMENT:
    return self->document;
  case PROP_FILE:
    return self->file;
  case PROP_PROJECT:
    return fk_session_item (self, fk_document_project (self->document));
  case PROP_LEVEL:
    return fk_session_item (self, fk_session_level (self));
  case PROP_LAYER:
    return fk_session_item (self, fk_session_layer (self));
  case PROP_OBJECT_TYPE:
    return fk_session_item (self, fk_session_object_type (self));
  case PROP_PREFAB:
    return fk_session_item (self, fk_session_prefab (self));
  case PROP_TERRAIN_SET:
    return fk_session_item (self, fk_session_terrain_set (self));
  case PROP_SELECTED_LAYERS:
    return fk_session_selected_layers (self);
  case PROP_SELECTED_TILES:
    return fk_session_selected_tiles (self);
  case PROP_SELECTED_OBJECTS:
    return fk_session_selected_objects (self);
  case PROP_SELECTED_CELLS:
    return self->selected_cells;
  case PROP_STAMP:
    return fk_session_stamp (self);
  case PROP_MEMORY_STATUS:
    return &self->memory;
  case PROP_POINTER:
    return self->has_pointer ? &self->pointer : NULL;
  case PROP_VIEWPORT:
    return &self->viewport;
  case PROP_VIEW:
    return &self->view;
  default:
    g_return_val_if_reached (NULL);
  }
}

static void
fk_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  FkSession *self = FK_SESSION (object);
  if (id == PROP_HAS_PROJECT)
    g_value_set_boolean (value, self->has_project);
  else if (id == PROP_TERRAIN)
    g_value_set_int (value, fk_session_terrain (self));
  else if (id == PROP_TOOL)
    g_value_set_interned_string (value, self->tool);
  else if (id == PROP_WIREFRAME)
    g_value_set_int (value, self->wireframe);
  else if (G_VALUE_HOLDS_OBJECT (value))
    g_value_set_object (value, (gpointer) pointer_property (self, id));
  else if (G_VALUE_HOLDS_BOXED (value))
    g_value_set_boxed (value, pointer_property (self, id));
  else
    g_value_set_pointer (value, (gpointer) pointer_property (self, id));
}

static void
fk_session_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  FkSession *self = FK_SESSION (object);
  FkId record = G_VALUE_HOLDS_OBJECT (value) ? fk_record_item_id (g_value_get_object (value)) : 0;
  const GArray *ids = G_VALUE_HOLDS_BOXED (value) ? g_value_get_boxed (value) : &(GArray){ 0 };
  if (id == PROP_LEVEL)
    fk_session_set_level (self, record);
  else if (id == PROP_LAYER)
    fk_session_set_layer (self, record);
  else if (id == PROP_OBJECT_TYPE)
    fk_session_set_object_type (self, record);
  else if (id == PROP_PREFAB)
    fk_session_set_prefab (self, record);
  else if (id == PROP_TERRAIN_SET)
    fk_session_set_terrain (self, record, self->terrain);
  else if (id == PROP_TERRAIN)
    fk_session_set_terrain (self, self->terrain_set.id, g_value_get_int (value));
  else if (id == PROP_TOOL)
    fk_session_set_tool (self, g_value_get_string (value));
  else if (id == PROP_WIREFRAME)
    fk_session_set_wireframe (self, g_value_get_int (value));
  else if (id == PROP_SELECTED_LAYERS)
    fk_session_select_layers (self, (gpointer) ids->data, ids->len);
  else if (id == PROP_SELECTED_TILES)
    fk_session_select_tiles (self, (gpointer) ids->data, ids->len);
  else
    fk_session_select_objects (self, (gpointer) ids->data, ids->len);
}

/* The window disposes of its session as it closes, so that no signal reaches a part afterwards. */
static void
fk_session_dispose (GObject *object)
{
  FkSession *self = FK_SESSION (object);
  if (self->window != NULL)
    fk_session_save_open_levels (self);
  self->window = NULL;
  g_clear_handle_id (&self->update_source, g_source_remove);
  G_OBJECT_CLASS (fk_session_parent_class)->dispose (object);
}

static void
fk_session_finalize (GObject *object)
{
  FkSession *self = FK_SESSION (object);
  g_object_unref (self->document);
  g_clear_object (&self->file);
  g_clear_pointer (&self->stamp, fk_grid_unref);
  g_clear_pointer (&self->selected_cells, fk_region_unref);
  for (FkKind kind = 0; kind < FK_N_KINDS; kind++) {
    g_hash_table_unref (self->lists[kind]);
    g_hash_table_unref (self->items[kind]);
  }
  g_hash_table_unref (self->viewports);
  g_object_unref (self->open_levels);
  g_array_unref (self->selected_layers);
  g_array_unref (self->selected_tiles);
  g_array_unref (self->selected_objects);
  g_free (self->memory.text);
  g_free (self->memory.tooltip);
  G_OBJECT_CLASS (fk_session_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *class)
{
  const GParamFlags read = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags write = read | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;
  const GType item = FK_TYPE_RECORD_ITEM;
  properties[PROP_DOCUMENT] = g_param_spec_object ("document", NULL, NULL, FK_TYPE_DOCUMENT, read);
  properties[PROP_HAS_PROJECT] = g_param_spec_boolean ("has-project", NULL, NULL, FALSE, read);
  properties[PROP_FILE] = g_param_spec_object ("file", NULL, NULL, G_TYPE_FILE, read);
  properties[PROP_PROJECT] = g_param_spec_object ("project", NULL, NULL, item, read);
  properties[PROP_LEVEL] = g_param_spec_object ("level", NULL, NULL, item, write);
  properties[PROP_LAYER] = g_param_spec_object ("layer", NULL, NULL, item, write);
  properties[PROP_OBJECT_TYPE] = g_param_spec_object ("object-type", NULL, NULL, item, write);
  properties[PROP_PREFAB] = g_param_spec_object ("prefab", NULL, NULL, item, write);
  properties[PROP_TERRAIN_SET] = g_param_spec_object ("terrain-set", NULL, NULL, item, write);
  properties[PROP_TERRAIN] = g_param_spec_int ("terrain", NULL, NULL, 0, G_MAXINT, 0, write);
  properties[PROP_TOOL] = g_param_spec_string ("tool", NULL, NULL, "stamp", write);
  properties[PROP_WIREFRAME] = g_param_spec_int ("wireframe", NULL, NULL, 0, FK_WIREFRAME_OVER_ART, 0, write);
  properties[PROP_SELECTED_LAYERS] = g_param_spec_boxed ("selected-layers", NULL, NULL, G_TYPE_ARRAY, write);
  properties[PROP_SELECTED_TILES] = g_param_spec_boxed ("selected-tiles", NULL, NULL, G_TYPE_ARRAY, write);
  properties[PROP_SELECTED_OBJECTS] =
      g_param_spec_boxed ("selected-objects", NULL, NULL, G_TYPE_ARRAY, write);
  properties[PROP_SELECTED_CELLS] = g_param_spec_pointer ("selected-cells", NULL, NULL, read);
  properties[PROP_STAMP] = g_param_spec_pointer ("stamp", NULL, NULL, read);
  properties[PROP_MEMORY_STATUS] = g_param_spec_pointer ("memory-status", NULL, NULL, read);
  properties[PROP_POINTER] = g_param_spec_pointer ("pointer", NULL, NULL, read);
  properties[PROP_VIEWPORT] = g_param_spec_pointer ("viewport", NULL, NULL, read);
  properties[PROP_VIEW] = g_param_spec_pointer ("view", NULL, NULL, read);
  g_object_class_install_properties (class, N_PROPS, properties);
}

static guint
new_signal (const char *name, GType first, GType second)
{
  return g_signal_new (name, FK_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       (first != G_TYPE_NONE) + (second != G_TYPE_NONE), first, second);
}

static void
fk_session_class_init (FkSessionClass *class)
{
  G_OBJECT_CLASS (class)->dispose = fk_session_dispose;
  G_OBJECT_CLASS (class)->finalize = fk_session_finalize;
  G_OBJECT_CLASS (class)->get_property = fk_session_get_property;
  G_OBJECT_CLASS (class)->set_property = fk_session_set_property;
  install_properties (G_OBJECT_CLASS (class));

  signals[EDITED] = g_signal_new ("edited", FK_TYPE_SESSION, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  signals[SETTLED] = new_signal ("settled", G_TYPE_NONE, G_TYPE_NONE);
  signals[STOP_CHOSEN] = new_signal ("stop-chosen", G_TYPE_NONE, G_TYPE_NONE);
  signals[JOBS_CHANGED] = new_signal ("jobs-changed", G_TYPE_NONE, G_TYPE_NONE);
  signals[OVERLAY_CHANGED] = new_signal ("overlay-changed", G_TYPE_NONE, G_TYPE_NONE);
  signals[COMMANDS_CHANGED] = new_signal ("commands-changed", G_TYPE_NONE, G_TYPE_NONE);
  signals[UPDATE] = new_signal ("update", G_TYPE_NONE, G_TYPE_NONE);
  signals[CHANGED] = new_signal ("changed", G_TYPE_POINTER, G_TYPE_NONE);
  signals[DRAW_OVERLAY] = new_signal ("draw-overlay", G_TYPE_POINTER, G_TYPE_POINTER);
  signals[DRAW_NOTES] = new_signal ("draw-notes", G_TYPE_POINTER, G_TYPE_POINTER);
  signals[DRAW_MINIMAP] = new_signal ("draw-minimap", G_TYPE_POINTER, G_TYPE_POINTER);
  signals[STAMP_CHOSEN] = new_signal ("stamp-chosen", G_TYPE_NONE, G_TYPE_NONE);
  signals[MOVE_CAMERA] = new_signal ("move-camera", G_TYPE_INT, G_TYPE_INT);
  signals[GO_TO] = new_signal ("go-to", G_TYPE_INT, G_TYPE_INT);
  signals[LOOK_AT] = new_signal ("look-at", G_TYPE_INT, G_TYPE_INT);
  signals[REVEAL] = new_signal ("reveal", G_TYPE_INT, G_TYPE_NONE);
  signals[NOTICE] = new_signal ("notice", G_TYPE_STRING, G_TYPE_NONE);
  signals[OFFER] = new_signal ("offer", FK_TYPE_DOCUMENT, G_TYPE_STRING);
}

static void
fk_session_init (FkSession *self)
{
  for (FkKind kind = 0; kind < FK_N_KINDS; kind++) {
    self->items[kind] = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
    self->lists[kind] = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  }
  self->viewports = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->open_levels = g_list_store_new (FK_TYPE_RECORD_ITEM);
  self->selected_layers = g_array_new (FALSE, FALSE, sizeof (FkId));
  self->selected_tiles = g_array_new (FALSE, FALSE, sizeof (FkId));
  self->selected_objects = g_array_new (FALSE, FALSE, sizeof (FkId));
}

FkSession *
fk_session_new (GtkWindow *window)
{
  FkSession *self = g_object_new (FK_TYPE_SESSION, NULL);
  self->window = window;
  fk_session_set_document (self, NULL, NULL);
  return self;
}
