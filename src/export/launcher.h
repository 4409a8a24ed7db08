/* Starting a level in FS-UAE or Hatari. The program lies in a temporary folder, so keep the launcher until
 * the emulator has ended.
 *
 * $FIRKIN_FS_UAE and $FIRKIN_HATARI may each give another command, whose own options win. */
#pragma once

#include <gio/gio.h>

#include "model/records.h"
#include "model/target.h"

typedef struct FkLauncher FkLauncher;

/* If the target's emulator is missing, the error says how to install it. */
FkLauncher *fk_launcher_new (const FkTarget *target, GError **error);
void fk_launcher_free (FkLauncher *self);

/* Settings that export the program to where the emulator looks for it. */
FkPreset *fk_launcher_new_preset (const FkLauncher *self);
/* Once that is done. `level` is the one that the program starts with. */
GSubprocess *fk_launcher_start (const FkLauncher *self, const FkProject *project, const FkLevel *level,
                                GError **error);
/* For an emulator that has ended: fails if it did so badly. */
gboolean fk_launcher_check_end (const FkLauncher *self, GSubprocess *emulator, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkLauncher, fk_launcher_free)
