/* The projects last opened or saved. */
#pragma once

#include <gio/gio.h>

void fk_recent_add (GFile *file);
/* Those that still exist, as GFile, the latest first. */
GPtrArray *fk_recent_files (void);
GFile *fk_recent_folder (void); /* or NULL */
/* Its items activate "recent.open" with a URI. It stays up to date. */
GMenuModel *fk_recent_menu (void);
