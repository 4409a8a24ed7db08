/* A dialog that asks for tiles. */
#pragma once

#include "editor/session.h"

typedef struct {
  const char *title;
  const char *question;
  const char *accept;
  const char *without; /* the label of a button that answers with no tiles, or NULL */
  /* `tiles` is an array of FkId. */
  void (*answered) (FkSession *session, const GArray *tiles, GtkWidget *asker);
  GtkWidget *asker; /* over whose window it opens; NULL for the main one */
} FkTileQuestion;

void fk_ask_for_tiles (FkSession *session, const FkTileQuestion *question);
/* The first of an answer's tiles, or 0. */
FkId fk_first_tile (const GArray *tiles);
