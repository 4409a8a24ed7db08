/* Raw data for other engines: a file for each part of each level. docs/raw-data.md gives the layouts. */
#pragma once

#include "export/delivery.h"
#include "pack/game.h"

/* A level, fitted and baked by itself. */
typedef struct {
  FkDocument *document;
  const FkPreset *preset;
  const FkTarget *target;
  FkNotices *notices;
  const FkLevel *level;
  FkLayout layout; /* never FK_LAYOUT_TARGET */
  FkFit fit;
  FkBank *bank;
  const FkGameTables *game;
} FkRawLevel;

/* Appends one file's contents. Fails, naming the place, on a value that does not fit its field. */
typedef gboolean FkRawWriter (const FkRawLevel *raw, GByteArray *out, GError **error);

FkRawWriter fk_raw_tiles, fk_raw_map, fk_raw_surfaces, fk_raw_profiles, fk_raw_animations, fk_raw_foreground;
FkRawWriter fk_raw_palette, fk_raw_cycles, fk_raw_objects, fk_raw_traits, fk_raw_rules, fk_raw_sprites;
FkRawWriter fk_ace_tiles, fk_ace_palette;

/* Every frame in one column, as ACE's bobs take them; or their masks. */
gboolean fk_ace_sprite (const FkRawLevel *raw, const FkSprite *sprite, gboolean is_mask, GByteArray *out,
                        GError **error);

/* Tells of the sprites whose colours the level's palette lacks. */
void fk_raw_note_unfitted_sprites (const FkRawLevel *raw);

static inline void
fk_put_byte (GByteArray *out, guint value)
{
  g_byte_array_append (out, &(guint8){ (guint8) value }, 1);
}

static inline void
fk_put_word (GByteArray *out, gint64 value)
{
  g_byte_array_append (out, (guint8[]){ (guint8) (value >> 8), (guint8) value }, 2);
}

static inline void
fk_put_long (GByteArray *out, gint64 value)
{
  fk_put_word (out, value >> 16);
  fk_put_word (out, value);
}
