/* For the session's own files. */
#pragma once

#include "editor/session.h"

/* In the order in which they notify. */
typedef enum {
  PROP_DOCUMENT = 1,
  PROP_HAS_PROJECT,
  PROP_FILE,
  PROP_PROJECT,
  PROP_LEVEL,
  PROP_LAYER,
  PROP_OBJECT_TYPE,
  PROP_PREFAB,
  PROP_TERRAIN_SET,
  PROP_TERRAIN,
  PROP_TOOL,
  PROP_WIREFRAME,
  PROP_SELECTED_LAYERS,
  PROP_SELECTED_TILES,
  PROP_SELECTED_OBJECTS,
  PROP_SELECTED_CELLS,
  PROP_STAMP,
  PROP_MEMORY_STATUS,
  PROP_POINTER, /* no command depends on these three, which change all the time */
  PROP_VIEWPORT,
  PROP_VIEW,
  N_PROPS
} FkSessionProperty;

/* The signals that wait for the next frame, in their order. */
typedef enum {
  SETTLED,
  STOP_CHOSEN,
  JOBS_CHANGED,
  OVERLAY_CHANGED,
  COMMANDS_CHANGED,
  N_QUEUED_SIGNALS
} FkQueuedSignal;

typedef struct {
  gboolean properties[N_PROPS];
  gboolean kinds[FK_N_KINDS];
  gboolean cells;
  gboolean signals[N_QUEUED_SIGNALS];
} FkPending;

/* A chosen record, and where it stood, so that its neighbour can take over when it goes. */
typedef struct {
  FkId id;
  guint index;
} FkChosen;

struct _FkSession {
  GObject parent;
  GtkWindow *window;
  FkPending pending;
  guint update_source;

  FkDocument *document;
  gboolean has_project;
  GFile *file;
  GHashTable *items[FK_N_KINDS]; /* FkRecordItem, by id */
  GHashTable *lists[FK_N_KINDS]; /* GListStore, by level */

  FkChosen level, layer, object_type, prefab, terrain_set;
  GListStore *open_levels;
  FkId level_of_layer;
  int terrain;
  FkStop stop;
  const char *tool; /* interned */
  FkGrid *stamp;
  GArray *selected_layers, *selected_tiles, *selected_objects;
  FkRegion *selected_cells;

  FkWireframe wireframe;
  gboolean has_pointer;
  FkPoint pointer;
  FkViewport viewport;
  GHashTable *viewports; /* FkViewport, by level */
  FkArea view;
  FkMemoryStatus memory;
};

void fk_session_queue_notify (FkSession *self, FkSessionProperty property);
void fk_session_queue_signal (FkSession *self, FkQueuedSignal signal);

/* session-choices.c */
void fk_session_reset_choices (FkSession *self);
/* Choices that have lost their record move on. */
void fk_session_resolve_choices (FkSession *self);

/* session-tabs.c */
/* Opens the current level, and closes those that have gone. */
void fk_session_update_open_levels (FkSession *self);
void fk_session_save_open_levels (FkSession *self);
void fk_session_restore_open_levels (FkSession *self);

/* session-lists.c */
void fk_session_update_lists (FkSession *self, const FkPending *changes);
