/* The session: the project in a window, and what the designer has chosen in it. Every part of the window
 * talks to the session and none to another.
 *
 * It lasts as long as its window, and changes documents when another project is opened, so keep ids and
 * not records. Connect with g_signal_connect_object().
 *
 * Its getters are always up to date. But however often something changes, the session tells of it once,
 * before the next frame is drawn, so also while a drag has a gesture open. First the list models and their
 * items change, and then these signals come, in this order:
 *
 *   "notify"             for "document", "has-project", "file", "terrain", "tool", "wireframe", "stamp",
 *                        "selected-layers", "selected-tiles", "selected-objects", "selected-cells",
 *                        "memory-status", "pointer", "viewport" and "view". Also for "project", "level",
 *                        "layer", "object-type", "prefab" and "terrain-set", which are FkRecordItems: they
 *                        notify when another is chosen, not when it is edited
 *   "edited" (FkKind)    records of a kind were added, replaced, moved or removed. The detail is the name of
 *                        the kind's schema, as in "edited::palette". Painting is "edited::cells"
 *   "settled"            a gesture has ended, or was undone or redone
 *   "stop-chosen"        a gradient's stop was chosen, if only the same again
 *   "jobs-changed"       a job has started or ended
 *   "overlay-changed"    the canvas and the minimap should be drawn again
 *   "commands-changed"   some may be enabled or checked differently
 *   "update"             always, and last
 *
 * Another document brings every "notify", every "edited" and "settled". These signals come at once:
 *
 *   "changed" (const FkChange *)               the document's own signal, whichever document that is
 *   "draw-overlay" (cairo_t *, FkViewport *)   the canvas is drawn; a unit is one map pixel
 *   "draw-notes" (cairo_t *, FkViewport *)     the same, on top of the canvas's own marks
 *   "draw-minimap" (cairo_t *, FkViewport *)   likewise the minimap
 *   "stamp-chosen"                             the stamp has been set
 *   "move-camera" (int x, int y)               the preview's frame is dragged on the canvas
 *   "go-to" (int x, int y)                     the canvas should show this cell
 *   "look-at" (int x, int y)                   the same for a map pixel, without marking it
 *   "reveal" (FkPane)                          this pane should be visible
 *   "notice" (const char *)                    something to tell without interrupting
 *   "offer" (FkDocument *, const char *name)   a new project should take this one's place */
#pragma once

#include <gtk/gtk.h>

#include "base/report.h"
#include "editor/pixels.h"
#include "editor/record-item.h"
#include "model/document.h"
#include "model/paint/gradients.h"
#include "model/paint/region.h"
#include "model/target.h"

#define FK_TYPE_SESSION (fk_session_get_type ())
G_DECLARE_FINAL_TYPE (FkSession, fk_session, FK, SESSION, GObject)

/* The argument of "edited::cells". */
#define FK_EDITED_CELLS FK_N_KINDS
/* The signals to watch for art in the current level's colours. */
#define FK_WATCH_COLOURS "edited::palette edited::level notify::level"

typedef enum {
  FK_PANE_LEVELS,
  FK_PANE_LAYERS,
  FK_PANE_PROPERTIES,
  FK_PANE_MINIMAP,
  FK_PANE_PROBLEMS,
  FK_PANE_PREVIEW,
  FK_PANE_ART,
  FK_N_PANES
} FkPane;

typedef struct {
  double zoom;    /* screen pixels to a map pixel */
  FkArea visible; /* in map pixels; it may reach outside the level */
} FkViewport;

typedef struct {
  char *text;
  char *tooltip;
  gboolean is_over; /* the target has less than the level needs */
} FkMemoryStatus;

FkSession *fk_session_new (GtkWindow *window);
GtkWindow *fk_session_window (FkSession *self); /* the parent for dialogs */

/* Calls `update (object)` before the next frame, and then once before each frame for which the document is
 * another or any of `signals` came, until the object is disposed of. They have spaces between them, as in
 * "notify::level edited::layer". */
void fk_session_watch (FkSession *self, const char *signals, GCallback update, gpointer object);
/* The same, but a widget that is not on the screen is updated only when it comes there. */
void fk_session_watch_while_mapped (FkSession *self, const char *signals, GCallback update, gpointer widget);

/* These ask for signals. The setters below, and changes to the document, do so themselves. */
void fk_session_queue_update (FkSession *self); /* "commands-changed" and "update" */
void fk_session_queue_draw (FkSession *self);   /* "overlay-changed" */
void fk_session_jobs_changed (FkSession *self);
/* For the window: emits now what waits for the next frame. */
void fk_session_update_now (FkSession *self);

/* The project. */

/* Never NULL: with no project open it is an empty one. */
FkDocument *fk_session_document (FkSession *self);
gboolean fk_session_has_project (FkSession *self);
GFile *fk_session_file (FkSession *self); /* NULL until first saved */
const FkTarget *fk_session_target (FkSession *self);
/* Opens `document` as a project not yet saved, after asking about unsaved work. `name` is without ending. */
void fk_session_offer (FkSession *self, FkDocument *document, const char *name);
/* For the window, which opens and saves. NULL closes the project. */
void fk_session_set_document (FkSession *self, FkDocument *document, GFile *file);
void fk_session_set_file (FkSession *self, GFile *file);

/* Records as objects. The session owns the items and the lists. */

#define FK_CURRENT_LEVEL G_MAXUINT32

FkRecordItem *fk_session_item (FkSession *self, gconstpointer record); /* NULL for NULL */
/* The FkRecordItems of a kind, in the document's order, whichever document that is. `level` is 0 for all of
 * them, a level's id for its own, or FK_CURRENT_LEVEL for a list that follows the current level. */
GListModel *fk_session_records (FkSession *self, FkKind kind, FkId level);
/* The levels that have a tab. A level opens when it becomes the current one, and the last never closes. */
GListModel *fk_session_open_levels (FkSession *self);
void fk_session_close_level (FkSession *self, guint position);

/* What is chosen. When a chosen record goes, its neighbour takes its place; NULL if there is none. */

const FkLevel *fk_session_level (FkSession *self);
void fk_session_set_level (FkSession *self, FkId level);
const FkLayer *fk_session_layer (FkSession *self);
void fk_session_set_layer (FkSession *self, FkId layer); /* and selects it alone */
const FkPalette *fk_session_palette (FkSession *self);   /* the level's, or else the first */
const FkObjectType *fk_session_object_type (FkSession *self);
void fk_session_set_object_type (FkSession *self, FkId type);
const FkPrefab *fk_session_prefab (FkSession *self); /* never a stored stamp */
void fk_session_set_prefab (FkSession *self, FkId prefab);
const FkTerrain *fk_session_terrain_set (FkSession *self);
int fk_session_terrain (FkSession *self); /* counts from 1 in that set; 0 erases */
void fk_session_set_terrain (FkSession *self, FkId set, int terrain);
/* One of the level's gradients, and a stop of it if it has any. */
const FkGradient *fk_session_gradient (FkSession *self);
FkStop fk_session_stop (FkSession *self);
void fk_session_set_stop (FkSession *self, FkStop stop);

/* The name in one of the descriptors in canvas/tools. */
const char *fk_session_tool (FkSession *self);
void fk_session_set_tool (FkSession *self, const char *tool);
/* NULL if there is none. Tiles that have since been removed are left out. */
const FkGrid *fk_session_stamp (FkSession *self);
/* The canvas then takes up the stamp brush, unless the current tool has a use for this stamp. */
void fk_session_set_stamp (FkSession *self, const FkGrid *stamp);

/* Arrays of FkId, never NULL, of records that exist. Objects are of the current level. */
const GArray *fk_session_selected_tiles (FkSession *self);
void fk_session_select_tiles (FkSession *self, const FkId *tiles, guint n_tiles);
const GArray *fk_session_selected_objects (FkSession *self);
void fk_session_select_objects (FkSession *self, const FkId *placements, guint n_placements);
/* From the bottom up. The current layer is always one of them, and changes if it is left out. */
const GArray *fk_session_selected_layers (FkSession *self);
void fk_session_select_layers (FkSession *self, const FkId *layers, guint n_layers);
/* NULL if none are. The canvas sets it. */
FkRegion *fk_session_selected_cells (FkSession *self);
void fk_session_select_cells (FkSession *self, FkRegion *cells);

/* What is shown. */

/* The machines have no overlay, so the preview shows wireframe only for FK_WIREFRAME_ALONE. */
FkWireframe fk_session_wireframe (FkSession *self);
void fk_session_set_wireframe (FkSession *self, FkWireframe wireframe);
/* The map pixel under the pointer, which may be outside the level; FALSE while it is off the canvas. */
gboolean fk_session_pointer (FkSession *self, FkPoint *pixel);
void fk_session_set_pointer (FkSession *self, const FkPoint *pixel);
/* The canvas sets this. */
FkViewport fk_session_viewport (FkSession *self);
void fk_session_set_viewport (FkSession *self, FkViewport viewport);
/* The one that a level had when it was last shown, or NULL. */
const FkViewport *fk_session_viewport_of (FkSession *self, FkId level);
/* The map pixels that the preview shows; without width while it shows none. The preview sets it. */
FkArea fk_session_view (FkSession *self);
void fk_session_set_view (FkSession *self, FkArea view);
const FkMemoryStatus *fk_session_memory_status (FkSession *self);
void fk_session_set_memory_status (FkSession *self, const char *text, const char *tooltip, gboolean is_over);
/* The checks set this, and the lists of levels show it. */
void fk_session_set_problem_count (FkSession *self, FkId level, FkProblemCount count);

/* Asking other parts. */

void fk_session_move_camera (FkSession *self, int x, int y);
void fk_session_go_to_cell (FkSession *self, FkId level, int x, int y);
void fk_session_look_at (FkSession *self, int x, int y);
void fk_session_reveal (FkSession *self, FkPane pane);

/* Telling the designer. Notices stand in a bar over the window's foot; an error is a dialog, and `what` is
 * its heading, such as "Could not export". */

void fk_session_notice (FkSession *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* As one, since each replaces the last. `outcome` is their first line, or NULL. */
void fk_session_show_notices (FkSession *self, const char *outcome, const FkNotices *notices);
void fk_session_show_error (FkSession *self, const char *what, const GError *error);
