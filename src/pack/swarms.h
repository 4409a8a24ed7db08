/* A replay may swarm any type in any level, also one whose sprite the level does not have. */
#pragma once

#include "pack/pack.h"

/* Replaces `pack`, which `options` gave, with one that has the sprites, unless it has them already.
 * `replay` was compiled for it, and suits the new one too. */
gboolean fk_pack_provide_for_swarms (GBytes **pack, GBytes *replay, FkDocument *document,
                                     const FkPackOptions *options, FkNotices *notices, GError **error);
/* For a pack whose project is not at hand: fails if it lacks a sprite. The replay starts in `level`. */
gboolean fk_pack_check_swarms (GBytes *pack, GBytes *replay, guint level, GError **error);
