/* A player as the linker leaves it: a 68000 ELF file, laid out by player.ld, with its relocations kept. */
#pragma once

#include <glib.h>

typedef enum {
  FK_SEGMENT_TEXT, /* with the initialised variables */
  FK_SEGMENT_CHIP,
  FK_SEGMENT_BSS,
  FK_SEGMENT_PAYLOAD,
  FK_N_SEGMENTS
} FkSegmentId;

/* A long that counts from the start of a segment, to which the loader adds that segment's address. */
typedef struct {
  guint32 offset;
  FkSegmentId target;
} FkRelocation;

typedef struct {
  guint32 size;        /* in whole longs */
  guint8 *bytes;       /* NULL where the file holds none */
  GArray *relocations; /* FkRelocation, rising */
} FkSegment;

typedef struct {
  FkSegment segments[FK_N_SEGMENTS]; /* the payload's is empty */
} FkLinked;

/* Of no size. */
FkLinked *fk_linked_new (void);
FkLinked *fk_linked_from_elf (GBytes *elf, GError **error);
void fk_linked_free (FkLinked *linked);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkLinked, fk_linked_free)
