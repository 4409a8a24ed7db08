/* A form for plain fields of the project and its current level and layer. The schemas give each field's type
 * and range, so a table of labels makes it. It keeps itself up to date, and each edit is an undo step. */
#pragma once

#include "editor/session.h"

/* Texts are marked with N_(). The functions are optional, and asked only if there is a record of the kind. */
typedef struct {
  FkKind kind;
  const char *field; /* NULL for a heading, a note or a button */
  const char *label, *tooltip;
  const char *const *choices;
  gboolean (*applies) (FkSession *session);
  gboolean (*is_enabled) (FkSession *session);
  const char *(*note) (FkSession *session); /* translated, or NULL for none just now */
  int step;
  const char *action; /* of a button */
} FkFormRow;

/* `rows` is static. */
GtkWidget *fk_field_form_new (FkSession *session, const FkFormRow *rows, gsize n_rows);
/* For adding other rows below those, with fk_form_add(). */
GtkWidget *fk_field_form_grid (GtkWidget *form);
