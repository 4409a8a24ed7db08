/* The editor's side of store/guard.h: it asks where the command line offers --force. */
#pragma once

#include "editor/dialogs.h"
#include "editor/session.h"

/* Asks about the guard's refusal, an FK_ERROR_PROTECTED. The risky answer is to overwrite, and the safe one
 * to choose another name. */
void fk_ask_to_overwrite (FkSession *session, const GError *refusal, FkAnswered answered, gpointer data,
                          GDestroyNotify free_data);

/* For a file that the designer has just named in a chooser. `written` is called if it has been written, and
 * `choose_again` after that answer. Both get `owner`, a GObject, which is kept alive till then. */
typedef struct {
  const char *failure; /* such as "Could not save the replay", to be translated */
  void (*written) (GFile *file, gpointer owner);
  void (*choose_again) (gpointer owner);
} FkChosenWrite;

void fk_write_chosen (FkSession *session, GFile *file, GBytes *bytes, const FkChosenWrite *how,
                      gpointer owner);
