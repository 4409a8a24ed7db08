/* Shared by the keeper's files. */
#pragma once

#include "editor/dialogs.h"
#include "editor/files/keeper.h"
#include "editor/widgets/dialog.h"
#include "store/journal.h"
#include "store/store.h"

/* What is to take the open project's place. Without a document or a recovery, that is the welcome page. */
typedef struct {
  FkDocument *document;
  GFile *file;
  char *stamp;
  GBytes *contents;     /* of the file, if the document is just as loaded from them */
  char *name;           /* of one that has no file */
  gboolean is_precious; /* it counts as unsaved work from the start */
  GPtrArray *recoveries;
  const FkRecovery *recovery; /* one of those */
  gboolean closes_window;
} FkSuccessor;

struct _FkKeeper {
  GObject parent;
  FkSession *session;
  FkJournal *journal;
  char *name;
  gboolean is_precious;
  gboolean told_of_trouble;
  GFileMonitor *monitor;
  FkSuccessor *successor; /* waits for an answer, or for a save */
  gboolean is_saving;
  GQueue waiting_saves;
  GMenu *recent_menu;
  FkDialog *recovery_dialog; /* while it is open */
};

void fk_successor_free (FkSuccessor *successor);

/* Takes `successor`, waits for a save that is under way, and asks first if there is unsaved work. */
void fk_keeper_replace (FkKeeper *self, FkSuccessor *successor);
/* Goes on to the waiting successor if it succeeds. */
void fk_keeper_save (FkKeeper *self);
void fk_keeper_saved (FkKeeper *self, GFile *file, const char *stamp, FkJournalMark mark);

void fk_keeper_add_opening_commands (FkKeeper *self);
void fk_keeper_add_saving_commands (FkKeeper *self);
gboolean fk_keeper_has_recovery_for (GFile *project);
void fk_keeper_offer_backups (FkKeeper *self);
/* Shows `rows` under a hint, with the focus on the first one's last button. */
FkDialog *fk_keeper_show_offers (FkKeeper *self, const char *title, const char *hint, GtkWidget *rows);

void fk_recent_add (GFile *file);
GFile *fk_recent_folder (void); /* or NULL */
void fk_keeper_add_recent_menu (FkKeeper *self);
void fk_keeper_fill_recent_menu (FkKeeper *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkSuccessor, fk_successor_free)
