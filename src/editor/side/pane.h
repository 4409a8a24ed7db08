/* What the side panes share. */
#pragma once

#include "editor/session.h"

/* `content` under a title, with buttons for the NULL-terminated `commands` beside the title. */
GtkWidget *fk_pane_new (FkSession *session, const char *title, const char *const *commands,
                        GtkWidget *content);

/* A list with a row for each record, of which the session has chosen one. */
typedef struct {
  const char *title; /* N_() */
  FkKind kind;
  gboolean is_top_down;                  /* the document's last comes first */
  const char *when_listed, *when_chosen; /* the session's signals */
  gconstpointer (*chosen) (FkSession *session);
  void (*choose) (FkSession *session, FkId id);
  GtkWidget *(*new_row) (FkSession *session, gconstpointer record);
  const char *on_double_click; /* a command */
  const char *const *commands;
} FkRecordList;

/* `list` is static. */
GtkWidget *fk_record_list_new (FkSession *session, const FkRecordList *list);

typedef gboolean (*FkRename) (FkDocument *document, FkId id, const char *name, GError **error);
void fk_ask_for_name (FkSession *session, const char *title, FkId id, const char *name, FkRename rename);

/* Asks for the size of a new level, or for the current one's new size and anchor. */
void fk_ask_for_new_level (FkSession *session);
void fk_ask_to_resize_level (FkSession *session);
