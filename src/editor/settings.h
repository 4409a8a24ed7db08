/* What the editor remembers between runs, in a key file in the user's configuration folder. */
#pragma once

#include <glib.h>

/* A switch is 0 or 1. */
int fk_setting_get (const char *group, const char *key, int fallback);
void fk_setting_set (const char *group, const char *key, int value);

/* For values that are not numbers. */
GKeyFile *fk_settings (void);
/* From the file, where another editor may have changed it. */
GStrv fk_setting_read_list (const char *group, const char *key);
/* Writes only what this editor has changed, since others may be running. */
void fk_settings_save (void);
