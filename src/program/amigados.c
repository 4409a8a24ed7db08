/* Each segment is a hunk, so that a large one does not drag the others into chip memory. */
#include "pack/section.h"
#include "program/executable.h"

enum {
  HUNK_CODE = 0x3e9,
  HUNK_DATA = 0x3ea,
  HUNK_BSS = 0x3eb,
  HUNK_RELOC32 = 0x3ec,
  HUNK_END = 0x3f2,
  HUNK_HEADER = 0x3f3,
  HUNK_IN_CHIP = 1 << 30,
  MOST_RELOCATIONS = 0xffff, /* in one run, for Kickstart's loader */
};

static void
append_longs (GByteArray *file, const guint32 *longs, gsize count)
{
  FkBe32 *to = fk_section_grow (file, count * sizeof *to);
  for (gsize i = 0; i < count; i++)
    to[i] = fk_be32 (longs[i]);
}

#define APPEND_LONGS(file, ...) \
  append_longs (file, (guint32[]){ __VA_ARGS__ }, sizeof ((guint32[]){ __VA_ARGS__ }) / 4)

static void
append_relocations_to (GByteArray *file, const GArray *relocations, FkSegmentId target)
{
  g_autoptr (GArray) offsets = g_array_new (FALSE, FALSE, sizeof (guint32));
  for (guint i = 0; i < relocations->len; i++)
    if (g_array_index (relocations, FkRelocation, i).target == target)
      g_array_append_val (offsets, g_array_index (relocations, FkRelocation, i).offset);

  for (guint done = 0, count; done < offsets->len; done += count) {
    count = MIN (offsets->len - done, MOST_RELOCATIONS);
    APPEND_LONGS (file, count, target);
    append_longs (file, &g_array_index (offsets, guint32, done), count);
  }
}

/* No hunk is empty. */
static guint32
longs_of (const FkSegment *segment)
{
  return MAX (segment->size / 4, 1);
}

static void
append_hunk (GByteArray *file, const FkSegment *segment, FkSegmentId id)
{
  if (segment->bytes == NULL) {
    APPEND_LONGS (file, HUNK_BSS, longs_of (segment));
  } else {
    APPEND_LONGS (file, id == FK_SEGMENT_TEXT ? HUNK_CODE : HUNK_DATA, longs_of (segment));
    g_byte_array_append (file, segment->bytes, segment->size);
  }
  if (segment->relocations->len > 0) {
    APPEND_LONGS (file, HUNK_RELOC32);
    for (FkSegmentId target = 0; target < FK_N_SEGMENTS; target++)
      append_relocations_to (file, segment->relocations, target);
    APPEND_LONGS (file, 0);
  }
  APPEND_LONGS (file, HUNK_END);
}

GBytes *
fk_amigados_build (const FkLinked *player, GBytes *payload)
{
  FkLinked whole = *player;
  whole.segments[FK_SEGMENT_PAYLOAD].bytes = (guint8 *) g_bytes_get_data (payload, NULL);
  whole.segments[FK_SEGMENT_PAYLOAD].size = (guint32) g_bytes_get_size (payload);

  GByteArray *file = g_byte_array_new ();
  APPEND_LONGS (file, HUNK_HEADER, 0, FK_N_SEGMENTS, 0, FK_N_SEGMENTS - 1);
  for (FkSegmentId id = 0; id < FK_N_SEGMENTS; id++)
    APPEND_LONGS (file, longs_of (&whole.segments[id]) | (id == FK_SEGMENT_CHIP ? HUNK_IN_CHIP : 0));
  for (FkSegmentId id = 0; id < FK_N_SEGMENTS; id++)
    append_hunk (file, &whole.segments[id], id);
  return g_byte_array_free_to_bytes (file);
}
