/* What the art pages and their dialogs share. A panel keeps nothing of the document: `show` reads it into
 * the controls whenever something watched has changed, and a control's handler makes one edit. So undo,
 * redo and refused edits need no code of their own. */
#pragma once

#include <glib/gi18n.h>

#include "editor/controls.h"
#include "editor/drawing.h"

/* What a panel watches if it draws the selected tiles. */
#define FK_WATCH_TILE_LOOKS FK_WATCH_COLOURS " edited::tile notify::selected-tiles"

typedef struct FkPanel FkPanel;

typedef struct {
  gsize size;          /* of the struct that begins with an FkPanel */
  const char *watched; /* the session's signals */
  void (*show) (FkPanel *panel);
  void (*clear) (FkPanel *panel); /* optional */
} FkPanelClass;

struct FkPanel {
  const FkPanelClass *class;
  FkSession *session;
  GtkWidget *root;      /* a vertical box, which owns the panel */
  GError *error;        /* for a handler to set; it is then told to the designer */
  GtkWidget *complaint; /* where a dialog tells it */
  FkPanel *dialog;      /* that this one is a part of, if it should tell it there */
  gboolean is_showing, is_stale;
};

#define FK_PANEL_FUNC(function) ((void (*) (FkPanel *)) (function))

gpointer fk_panel_new (const FkPanelClass *class, FkSession *session);
/* For handlers connected with the root as their object, so that they go when it does. */
gpointer fk_panel_of (GtkWidget *root);
FkDocument *fk_panel_document (gconstpointer panel);
/* Appends `child` to the root, and returns it. */
GtkWidget *fk_panel_add (gpointer panel, GtkWidget *child);
/* Has the panel shown again before the next frame, and tells of its error if it has one. */
void fk_panel_settle (gpointer panel);

/* Opens the panel as a dialog whose edits take effect at once, with undo and redo at hand. */
void fk_panel_present (gpointer panel, const char *title, int width, int height);
void fk_panel_close (gpointer panel);

/* What a control now holds. A button holds nothing, and an entry only text. */
typedef struct {
  int tag;
  int number;
  const char *text;
} FkValue;

typedef void (*FkHandler) (gpointer panel, const FkValue *value);

/* `handler` runs when the designer changes the control; an entry's on Enter, when the focus leaves it,
 * and before a button or a command acts. Returns the control. */
GtkWidget *fk_panel_bind (gpointer panel, GtkWidget *control, FkHandler handler, int tag);
#define FK_BIND(panel, control, handler, tag) fk_panel_bind (panel, control, (FkHandler) (handler), tag)

/* For bound controls. */
void fk_show_number (GtkWidget *control, int number);
void fk_show_text (GtkWidget *entry, const char *text);
