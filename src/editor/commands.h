/* Commands. One line of a table gives a named action ("win.NAME"), its menu item, its keys and its line in
 * the shortcuts window. Keys reach a command only if the focused widget has no use for them, so typing in
 * an entry runs none. */
#pragma once

#include "editor/session.h"

typedef enum {
  FK_MENU_FILE,
  FK_MENU_EDIT,
  FK_MENU_VIEW,
  FK_MENU_LEVEL,
  FK_MENU_TILES,
  FK_MENU_OBJECTS,
  FK_MENU_PREVIEW,
  FK_MENU_HELP,
  FK_N_MENUS,
  FK_MENU_TOOLS = FK_N_MENUS, /* these two are submenus of Edit */
  FK_MENU_STAMP,
  FK_MENU_PANES,      /* this of View */
  FK_MENU_READY_MADE, /* and this of Objects */
  FK_N_MENU_PLACES
} FkMenu;

typedef struct FkCommand FkCommand;

/* `data` is what fk_commands_add() was given; `value` lets commands share a function. */
typedef struct {
  FkSession *session;
  gpointer data;
  int value;
} FkCall;

struct FkCommand {
  const char *name;
  const char *label; /* N_(), with a mnemonic */
  const char *keys;  /* as gtk_accelerator_parse() reads them, with a space between alternatives; or NULL */
  void (*run) (const FkCall *call);
  /* Both are optional, and asked again after every command and update. One that is checked is a toggle. */
  gboolean (*is_enabled) (const FkCall *call);
  gboolean (*is_checked) (const FkCall *call);
  int value;
  const char *icon;         /* for its buttons */
  gboolean without_project; /* works on the welcome page too */
  gboolean in_gesture;      /* also runs during a drag, because it leaves the document alone */
  gboolean no_menu_item;
  gboolean before_focus; /* it gets its keys even if the focused widget has a use for them */
};

/* Adds a static table as a section at the end of a menu. */
void fk_commands_add (FkSession *session, FkMenu menu, const FkCommand *commands, gsize n_commands,
                      gpointer data);
void fk_commands_add_submenu (FkSession *session, FkMenu menu, FkMenu submenu);
void fk_commands_run (FkSession *session, const char *name);

/* A line in the shortcuts window for keys that a widget handles itself. `label` is translated.
 * `keys` may also be a range, "1...9", or words marked with N_(), such as "Right-drag". */
void fk_commands_document_keys (FkSession *session, FkMenu menu, const char *label, const char *keys);

/* A button for a command already added, with its label and its tooltip. */
GtkWidget *fk_command_text_button (FkSession *session, const char *name);
/* Gives a template's buttons that have only an "action-name" their command's icon, or else its label, and its
 * tooltip. The style class "text-button" asks for the label. */
void fk_commands_describe_buttons (FkSession *session, GtkWidget *container);

/* Gives a window the actions and their keys. */
void fk_commands_attach (FkSession *session, GtkWindow *window);
GMenu *fk_commands_menu (FkSession *session, FkMenu menu);
const char *fk_menu_title (FkMenu menu); /* translated, with a mnemonic */

typedef struct {
  FkMenu menu;
  char *label;
  char *keys;
} FkKeyHelp;

const GArray *fk_commands_key_help (FkSession *session);

/* For `is_enabled`. */
gboolean fk_call_has_level (const FkCall *call);
gboolean fk_call_has_layer (const FkCall *call);
