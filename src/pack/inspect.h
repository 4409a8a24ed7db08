/* Questions about a finished pack. */
#pragma once

#include "model/target.h"

gboolean fk_pack_has_magic (GBytes *bytes);
/* Checks a file's bytes so that the engine can trust them. Returns the pack, expanded. */
GBytes *fk_pack_validate (GBytes *bytes, GError **error);

/* The rest take a pack that is valid and expanded. */

const FkTarget *fk_pack_target (GBytes *pack);
guint fk_pack_n_levels (GBytes *pack);

typedef struct {
  const char *name;
  int width, height; /* in cells */
  int planes;
  int n_tiles, n_animations, n_frames, n_objects;
} FkPackLevelInfo;

FkPackLevelInfo fk_pack_level_info (GBytes *pack, guint level);

/* The index of the level of this name or, failing that, of this number from 1; or -1. */
int fk_pack_find_level (GBytes *pack, const char *name);
/* The index of the object type of this name, or -1. */
int fk_pack_find_type (GBytes *pack, const char *name);
/* The index of the counter of this name, whatever its case, or -1. */
int fk_pack_find_counter (GBytes *pack, const char *name);
/* The level in which its program starts. */
guint fk_pack_starting_level (GBytes *pack);
