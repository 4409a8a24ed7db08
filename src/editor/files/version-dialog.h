/* A dialog that offers a list of a project's versions, of which one is always selected. */
#pragma once

#include "editor/widgets/dialog.h"

#define FK_TYPE_VERSION_DIALOG (fk_version_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FkVersionDialog, fk_version_dialog, FK, VERSION_DIALOG, FkDialog)

FkVersionDialog *fk_version_dialog_new (GtkWindow *parent, const char *title, const char *hint,
                                        const char *accept_label);
void fk_version_dialog_add (FkVersionDialog *self, const char *name, const char *detail);
void fk_version_dialog_remove (FkVersionDialog *self, guint position);
guint fk_version_dialog_selected (FkVersionDialog *self);
