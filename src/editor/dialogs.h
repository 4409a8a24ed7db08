/* GTK's stock dialogs, all modal. GTK 4.10 replaced them, and only this file knows both kinds.
 * Texts are given translated. */
#pragma once

#include <gtk/gtk.h>

void fk_alert (GtkWindow *parent, const char *heading, const char *detail);

typedef struct {
  const char *heading, *detail;
  const char *risky; /* such as "_Discard" */
  const char *safe;  /* the default; NULL if Cancel is enough */
} FkQuestion;

typedef enum { FK_ANSWER_CANCEL, FK_ANSWER_RISKY, FK_ANSWER_SAFE } FkAnswer;
typedef void (*FkAnswered) (FkAnswer answer, gpointer data);

/* `answered` is called after the dialog has closed, and then `free_data`, which may be NULL. */
void fk_ask (GtkWindow *parent, const FkQuestion *question, FkAnswered answered, gpointer data,
             GDestroyNotify free_data);

typedef enum { FK_CHOOSE_TO_OPEN, FK_CHOOSE_TO_SAVE, FK_CHOOSE_FOLDER } FkChooseAction;

typedef struct {
  const char *title;
  FkChooseAction action;
  const char *filter_name;     /* or NULL for every file */
  const char *const *suffixes; /* without the dot; NULL-terminated */
  const char *suggested_name;  /* when saving */
  GFile *folder;               /* or NULL */
} FkFileQuestion;

typedef void (*FkFileChosen) (GFile *file, gpointer owner);

/* `chosen` is called unless the designer cancels. `owner` is a GObject, which is kept alive till then. */
void fk_choose_file (GtkWindow *parent, const FkFileQuestion *question, FkFileChosen chosen, gpointer owner);

/* Opens a file in the program that the desktop has for it, or says why it cannot. */
void fk_launch_file (GtkWindow *parent, GFile *file);
