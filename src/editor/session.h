/* The session: the project in a window, and what the designer has chosen in it. Every part of the window
 * talks to the session and none to another.
 *
 * It lasts as long as its window, and changes documents when another project is opened, so keep ids and
 * not records. Connect with g_signal_connect_object().
 *
 *   "refresh" (FkRefresh)                      what has changed since the last one; once, before the next
 *                                              frame is drawn, so also while a drag has a gesture open
 *   "changed" (const FkChange *)               the document's own signal, whichever document that is
 *   "draw-overlay" (cairo_t *, FkViewport *)   the canvas is drawn; a unit is one map pixel
 *   "draw-minimap" (cairo_t *, FkViewport *)   likewise the minimap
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
#include "model/document.h"
#include "model/paint/gradients.h"
#include "model/target.h"

#define FK_TYPE_SESSION (fk_session_get_type ())
G_DECLARE_FINAL_TYPE (FkSession, fk_session, FK, SESSION, GObject)

/* A record of this kind was added, replaced, moved or removed. Painting is FK_REFRESH_CELLS instead. */
#define FK_REFRESH_KIND(kind) (1U << FK_KIND_##kind)

enum {
  FK_REFRESH_CELLS = 1 << FK_N_KINDS,
  FK_REFRESH_EDITS = (FK_REFRESH_CELLS << 1) - 1, /* any change to the document */

  FK_REFRESH_SETTLED = FK_REFRESH_CELLS << 1,  /* a gesture has ended, or was undone or redone */
  FK_REFRESH_DOCUMENT = FK_REFRESH_CELLS << 2, /* another document; every other bit comes with it */
  FK_REFRESH_FILE = FK_REFRESH_CELLS << 3,     /* saved, perhaps under another name */
  FK_REFRESH_CURRENT_LEVEL = FK_REFRESH_CELLS << 4,
  FK_REFRESH_CURRENT_LAYER = FK_REFRESH_CELLS << 5,
  FK_REFRESH_TOOL = FK_REFRESH_CELLS << 6, /* or its terrain or object type */
  FK_REFRESH_STAMP = FK_REFRESH_CELLS << 7,
  FK_REFRESH_SELECTED_TILES = FK_REFRESH_CELLS << 8,
  FK_REFRESH_SELECTED_OBJECTS = FK_REFRESH_CELLS << 9,
  FK_REFRESH_WIREFRAME = FK_REFRESH_CELLS << 10,
  FK_REFRESH_POINTER = FK_REFRESH_CELLS << 11,
  FK_REFRESH_VIEW = FK_REFRESH_CELLS << 12, /* the preview's, or the canvas's viewport */
  FK_REFRESH_STATUS = FK_REFRESH_CELLS << 13,
  FK_REFRESH_OVERLAY = FK_REFRESH_CELLS << 14,  /* canvas and minimap should be drawn again */
  FK_REFRESH_COMMANDS = FK_REFRESH_CELLS << 15, /* only that some may be enabled or checked differently */
  FK_REFRESH_SELECTED_CELLS = FK_REFRESH_CELLS << 16,
  FK_REFRESH_STOP = FK_REFRESH_CELLS << 17, /* a gradient's stop was chosen, if only the same again */
  FK_REFRESH_ALL = G_MAXINT,
};
typedef guint FkRefresh;

typedef enum {
  FK_TOOL_STAMP,
  FK_TOOL_TERRAIN,
  FK_TOOL_GROUND,
  FK_TOOL_FILL,
  FK_TOOL_SHAPE,
  FK_TOOL_ERASE,
  FK_TOOL_SELECT,
  FK_TOOL_WAND,
  FK_TOOL_SAME_TILE,
  FK_TOOL_OBJECTS, /* select and move them */
  FK_TOOL_PLACE,
  FK_TOOL_PATH,
  FK_N_TOOLS
} FkTool;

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
/* Asks for a "refresh" with these bits. The setters below and changes to the document do so themselves. */
void fk_session_refresh (FkSession *self, FkRefresh what);
/* For the window: gives the one that has been asked for, if any. */
void fk_session_refresh_now (FkSession *self);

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

/* What is chosen. When a chosen record goes, its neighbour takes its place; NULL if there is none. */

const FkLevel *fk_session_level (FkSession *self);
void fk_session_set_level (FkSession *self, FkId level);
const FkLayer *fk_session_layer (FkSession *self);
void fk_session_set_layer (FkSession *self, FkId layer);
const FkPalette *fk_session_palette (FkSession *self); /* the level's, or else the first */
const FkObjectType *fk_session_object_type (FkSession *self);
void fk_session_set_object_type (FkSession *self, FkId type);
const FkTerrain *fk_session_terrain_set (FkSession *self);
int fk_session_terrain (FkSession *self); /* counts from 1 in that set; 0 erases */
void fk_session_set_terrain (FkSession *self, FkId set, int terrain);
/* One of the level's gradients, and a stop of it if it has any. */
const FkGradient *fk_session_gradient (FkSession *self);
FkStop fk_session_stop (FkSession *self);
void fk_session_set_stop (FkSession *self, FkStop stop);

FkTool fk_session_tool (FkSession *self);
void fk_session_set_tool (FkSession *self, FkTool tool);
/* NULL if there is none. Tiles that have since been removed are left out. */
const FkGrid *fk_session_stamp (FkSession *self);
/* Also takes up the stamp brush, unless the tool in hand has a use for this stamp. */
void fk_session_set_stamp (FkSession *self, const FkGrid *stamp);

/* Arrays of FkId, never NULL, of records that exist. Objects are of the current level. */
const GArray *fk_session_selected_tiles (FkSession *self);
void fk_session_select_tiles (FkSession *self, const FkId *tiles, guint n_tiles);
const GArray *fk_session_selected_objects (FkSession *self);
void fk_session_select_objects (FkSession *self, const FkId *placements, guint n_placements);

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
/* The map pixels that the preview shows; without width while it shows none. The preview sets it. */
FkArea fk_session_view (FkSession *self);
void fk_session_set_view (FkSession *self, FkArea view);
const FkMemoryStatus *fk_session_memory_status (FkSession *self);
void fk_session_set_memory_status (FkSession *self, const char *text, const char *tooltip, gboolean is_over);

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
