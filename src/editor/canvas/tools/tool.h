/* A tool is one descriptor. Its action, key, menu item, button and options bar are all made from it. */
#pragma once

#include "editor/session.h"

typedef struct FkToolState FkToolState;

/* Each is optional. */
typedef struct {
  void (*hover) (FkToolState *state);
  void (*press) (FkToolState *state); /* it may pass the drag on, by setting `dragging` */
  void (*drag) (FkToolState *state);
  void (*release) (FkToolState *state);
  void (*cancel) (FkToolState *state);          /* once the drag's gesture has been taken back */
  void (*secondary_press) (FkToolState *state); /* the right button; it too may set `dragging` */
  void (*draw) (FkToolState *state, cairo_t *cr);
  gboolean follows_pixels; /* and not only cells */
} FkPointerHandlers;

/* With one of FK_TOOLS_OBJECTS, the Edit menu works on objects instead of cells. The last group has a menu in
 * place of buttons. */
typedef enum {
  FK_TOOLS_PAINT,
  FK_TOOLS_SELECT,
  FK_TOOLS_OBJECTS,
  FK_TOOLS_READY_MADE,
  FK_N_TOOL_GROUPS
} FkToolGroup;

/* The handles of the selected object that a tool shows. */
typedef enum { FK_HANDLES_PATH = 1, FK_HANDLES_AREA = 2, FK_HANDLES_LINKS = 4 } FkHandles;

typedef struct {
  const char *name;  /* for the session; its action is "win.tool-NAME" */
  const char *label; /* N_(), with a mnemonic; or NULL for a tool that only a command takes up */
  const char *key;
  const char *icon;
  const char *hint;    /* N_() */
  const char *options; /* the ids of its groups in tool-options.ui, with spaces between them; or NULL */
  FkToolGroup group;
  guint handles; /* FkHandles */
  FkPointerHandlers pointer;
  /* These are optional too. */
  gboolean (*nudge) (FkToolState *state, FkPoint way,
                     gboolean further); /* FALSE leaves the arrow to scroll */
  void (*flip) (FkToolState *state, FkFlips flips);
  gboolean (*takes_stamp) (FkToolState *state); /* if not, a new stamp takes up the stamp brush */
} FkTool;

/* NULL-terminated, in the toolbar's order. */
extern const FkTool *const fk_tools[];
extern const FkTool fk_ready_made_tools[]; /* by FkReadyMade */

const FkTool *fk_tool_current (FkSession *session);
