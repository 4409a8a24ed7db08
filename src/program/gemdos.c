/* TOS loads one block: the text, the chip data and the payload, and after them the BSS, which it clears. */
#include <string.h>

#include "engine/payload.h"
#include "program/executable.h"

enum {
  MAGIC = 0x601a,
  FAST_LOAD = 1, /* the free memory need not be cleared */
  LONGEST_STEP = 254,
  STEP_ON = 1,

  BARE_LOAD_ADDRESS = 0x1100,
  BARE_STACK_USE = FK_RESCUE_SIZE - 4, /* Hatari 2.4 uses 16 bytes, and 2.6 uses 18 */
};

static const guint32 bare_stack_tops[FK_N_RESCUES] = { 0x18000, 0x20000 };

typedef struct {
  FkBe16 magic;
  FkBe32 text_size, data_size, bss_size, symbols_size, reserved, flags;
  FkBe16 is_absolute;
} Header;

/* The start of a player that has the kit's start.S. */
typedef struct {
  FkBe32 branch, magic;
  FkRescue rescues[FK_N_RESCUES];
} Entry;

typedef struct {
  GByteArray *bytes;
  guint32 bss_size;
  GArray *fixups; /* guint32, rising: the longs to which the load address is added */
} Image;

static void
add_segment (Image *image, const FkSegment *segment, const guint32 *starts)
{
  guint32 start = image->bytes->len;
  g_byte_array_append (image->bytes, segment->bytes, segment->size);
  for (guint i = 0; i < segment->relocations->len; i++) {
    FkRelocation relocation = g_array_index (segment->relocations, FkRelocation, i);
    guint32 at = start + relocation.offset;
    FkBe32 *value = (FkBe32 *) (image->bytes->data + at);
    *value = fk_be32 (fk_u32 (*value) + starts[relocation.target]);
    g_array_append_val (image->fixups, at);
  }
}

static int
compare_offsets (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint32 *) a - (int) *(const guint32 *) b;
}

static gboolean
has_fixup (const Image *image, guint32 offset)
{
  return g_array_binary_search (image->fixups, &offset, compare_offsets, NULL);
}

/* The copy is relocated as the original is, and so takes in the whole of any long that it would cut. */
static void
save_under_stack (Image *image, FkRescue *rescue, guint32 top)
{
  guint32 start = top - BARE_STACK_USE;
  start -= has_fixup (image, start - 2) ? 2 : 0;
  top += has_fixup (image, top - 2) ? 2 : 0;
  guint32 end = CLAMP (image->bytes->len + image->bss_size, start, top);

  *rescue = (FkRescue){ fk_be32 (start), fk_be16 ((end - start) / 2) };
  if (start < image->bytes->len)
    memcpy (rescue->bytes, image->bytes->data + start, MIN (end, image->bytes->len) - start);
  for (guint32 at = start; at < end; at += 2)
    if (has_fixup (image, at)) {
      guint32 copy = (guint32) (rescue->bytes - image->bytes->data) + at - start;
      g_array_sort (g_array_append_val (image->fixups, copy), compare_offsets);
    }
}

static void
save_under_stacks (Image *image)
{
  Entry *entry = (Entry *) image->bytes->data;
  if (image->bytes->len < sizeof *entry || fk_u32 (entry->magic) != FK_RESCUE_MAGIC)
    return;
  for (int i = 0; i < FK_N_RESCUES; i++)
    save_under_stack (image, &entry->rescues[i], bare_stack_tops[i] - BARE_LOAD_ADDRESS);
}

static void
append_byte (GByteArray *file, guint8 byte)
{
  g_byte_array_append (file, &byte, 1);
}

/* The first is a long, and each of the rest a byte's step from the last. */
static void
append_fixups (GByteArray *file, const GArray *fixups)
{
  const guint32 *offsets = (const guint32 *) fixups->data;
  FkBe32 first = fk_be32 (fixups->len > 0 ? offsets[0] : 0);
  g_byte_array_append (file, (const guint8 *) &first, sizeof first);
  for (guint i = 1; i < fixups->len; i++) {
    guint32 step = offsets[i] - offsets[i - 1];
    for (; step > LONGEST_STEP; step -= LONGEST_STEP)
      append_byte (file, STEP_ON);
    append_byte (file, (guint8) step);
  }
  append_byte (file, 0);
}

GBytes *
fk_gemdos_build (const FkLinked *player, GBytes *payload)
{
  const FkSegment *segments = player->segments;
  guint32 payload_size = (guint32) g_bytes_get_size (payload);
  guint32 starts[FK_N_SEGMENTS] = { [FK_SEGMENT_CHIP] = segments[FK_SEGMENT_TEXT].size };
  starts[FK_SEGMENT_PAYLOAD] = starts[FK_SEGMENT_CHIP] + segments[FK_SEGMENT_CHIP].size;
  starts[FK_SEGMENT_BSS] = starts[FK_SEGMENT_PAYLOAD] + payload_size;

  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autoptr (GArray) fixups = g_array_new (FALSE, FALSE, sizeof (guint32));
  Image image = { bytes, segments[FK_SEGMENT_BSS].size, fixups };
  add_segment (&image, &segments[FK_SEGMENT_TEXT], starts);
  add_segment (&image, &segments[FK_SEGMENT_CHIP], starts);
  g_byte_array_append (bytes, g_bytes_get_data (payload, NULL), payload_size);
  save_under_stacks (&image);

  Header header = { .magic = fk_be16 (MAGIC),
                    .text_size = fk_be32 (bytes->len),
                    .bss_size = fk_be32 (image.bss_size),
                    .flags = fk_be32 (FAST_LOAD) };
  GByteArray *file = g_byte_array_append (g_byte_array_new (), (const guint8 *) &header, sizeof header);
  g_byte_array_append (file, bytes->data, bytes->len);
  append_fixups (file, fixups);
  return g_byte_array_free_to_bytes (file);
}
