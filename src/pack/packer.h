/* What the parts of the packer share. */
#pragma once

#include "model/effects.h"
#include "model/objects.h"
#include "pack/banks.h"
#include "pack/game.h"
#include "pack/section.h"

typedef struct {
  FkDocument *document;
  const FkPackOptions *options;
  FkNotices *notices;
  gboolean has_counters;
} FkPacker;

/* A bank while it is written. */
typedef struct {
  const FkPacker *packer;
  const FkBank *baked;
  const FkFit *fit;
  const guint8 *sprite_needs; /* FkSpriteNeed */
  FkPackBank *record;
  GByteArray *tables, *graphics;
  GArray *images; /* FkPackImage */
} FkBankWriter;

void fk_pack_tiles (FkBankWriter *bank);
gboolean fk_pack_sprites (FkBankWriter *bank, GError **error);

/* Adds the opaque rows of a part of a picture in fitted indices, 16 or 32 wide, as an image whose offset
 * is `origin` and its place in the picture. Returns the bytes that it took: none if it is all clear. */
guint fk_pack_image (FkBankWriter *bank, const FkPicture *picture, FkArea part, FkPoint origin);
/* One plane of 16 pixels. */
FkBe16 fk_pack_plane (const guint8 *pixels, int plane);

gboolean fk_pack_level_section (const FkPacker *packer, const FkBakedLevel *level, const FkBank *bank,
                                FkPackLevel *record, GByteArray *section, GError **error);
void fk_pack_effects (const FkEffects *effects, const FkFit *fit, FkPackLevel *record, GByteArray *section);
gboolean fk_pack_objects (const FkPacker *packer, const FkLevel *level, const FkGameTables *game,
                          FkPackLevel *record, GByteArray *section, GError **error);

static inline void
fk_pack_flag_level (FkPackLevel *record, guint flag, gboolean set)
{
  record->flags = fk_be16 (fk_u16 (record->flags) | (set ? flag : 0));
}

FkPackLook fk_pack_look (const FkPacker *packer, const FkResolved *object);

/* Appends the type's FkPackTraits unless they are the usual ones. Returns what its FkPackType holds. */
FkBe16 fk_pack_traits_of (FkDocument *document, const FkObjectType *type, GArray *traits);
/* Sets the flags that let the standard game leave out the fighting that a level does not have. */
void fk_pack_flag_fighting (FkDocument *document, const FkLevel *level, FkPackLevel *record);

/* Lists each object in every sector that it reaches. */
gboolean fk_pack_sectors (const FkLevel *level, const GArray *objects, FkPackLevel *record,
                          GByteArray *section, GError **error);
