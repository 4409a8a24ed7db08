#pragma once

#include "desktop/desktop.h"
#include "host/protocol.h"

/* Makes the calls of the game's hooks that are due by this vertical blank. */
void fk_desktop_pass_blank (unsigned blanks_per_second);
gboolean fk_desktop_uses_second_joystick (void);

void fk_desktop_set_files (const char *path);

/* Takes standard input and output for Firkin's messages, and waits for the first. */
FkGameSetup fk_desktop_connect (void);
/* Answers requests until all is played. */
void fk_desktop_serve (FkPreview *preview, FkPlayback *playback);
