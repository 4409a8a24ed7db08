/* Files in a sandbox. Flatpak's portal gives a chosen file alone, in a folder of its own making: the file's
 * neighbours cannot be read, and what is written beside it is thrown away. A chosen folder comes whole, and
 * stays within reach in later runs. */
#pragma once

#include "editor/dialogs.h"
#include "editor/session.h"

gboolean fk_portal_is_in_use (void);
gboolean fk_portal_gives_alone (GFile *file);

/* Calls `reached` with the same file among its neighbours, asking for its folder if need be; or with `file`
 * itself, if it was not given alone or the designer does without them; or not at all, after Cancel.
 * `owner` is a GObject, which is kept alive till then. */
void fk_portal_reach (FkSession *session, GFile *file, FkFileChosen reached, gpointer owner);
