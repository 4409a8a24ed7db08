/* The pack and the replay as a player finds them: engine/payload.h has the layout. */
#pragma once

#include "program/file-tree.h"

/* `pack` may be compressed, and `replay` may be NULL. */
GBytes *fk_payload_build (GBytes *pack, GBytes *replay);
/* With only the pack's head. The sections are added to `folder`, as a file for each level. */
GBytes *fk_payload_build_for_disk (GBytes *pack, GBytes *replay, FkFileTree *folder);
gboolean fk_is_level_file (GBytes *contents);

/* The sizes of the two kinds of payload. */
gsize fk_payload_size (GBytes *pack, GBytes *replay);
gsize fk_payload_size_for_disk (GBytes *pack, GBytes *replay);
