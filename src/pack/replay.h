/* Replays as people write them, and as the engine plays them. */
#pragma once

#include "model/picture.h"

/* `pack` gives the levels and types their numbers; `name` is the file's, for messages. */
GBytes *fk_replay_compile (GBytes *text, const char *name, GBytes *pack, GError **error);
/* The same from a file. */
GBytes *fk_replay_load (const char *path, GBytes *pack, GError **error);

enum { FK_MAX_COMMAND_FRAMES = 1000000 };

/* In the order of the FkJoy bits; NULL-terminated. */
extern const char *const fk_joy_names[];
/* For each FkKey, in capitals. */
extern const char *const fk_key_names[];
