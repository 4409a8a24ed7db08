/* The language of messages. Names that go into a project are never translated, since they become symbols. */
#pragma once

/* Takes the user's locale, and finds the translations from where the program is, so that an installation can
 * be moved. $FIRKIN_LOCALE_DIR names another place. `command` is argv[0], in GLib's encoding of file names.
 */
void fk_translations_set_up (const char *command);
