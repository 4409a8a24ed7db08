#include "export/program.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "base/report.h"
#include "engine/payload.h"
#include "export/program/elf.h"
#include "export/program/players.h"
#include "pack/section.h"

enum {
  HUNK_CODE = 0x3e9,
  HUNK_DATA = 0x3ea,
  HUNK_RELOC32 = 0x3ec,
  HUNK_END = 0x3f2,
  HUNK_HEADER = 0x3f3,

  GEMDOS_MAGIC = 0x601a,
  GEMDOS_FAST_LOAD = 1, /* the free memory need not be cleared */
  GEMDOS_LONGEST_STEP = 254,
  GEMDOS_STEP_ON = 1,
};

typedef struct {
  FkBe16 magic;
  FkBe32 text_size, data_size, bss_size, symbols_size, reserved, flags;
  FkBe16 is_absolute;
} GemdosHeader;

static void
append_longs (GByteArray *file, const guint32 *longs, gsize count)
{
  FkBe32 *to = fk_section_grow (file, count * sizeof *to);
  for (gsize i = 0; i < count; i++)
    to[i] = fk_be32 (longs[i]);
}

#define APPEND_LONGS(file, ...) \
  append_longs (file, (guint32[]){ __VA_ARGS__ }, sizeof ((guint32[]){ __VA_ARGS__ }) / 4)

/* The player and the payload are a hunk each, so that a large pack does not drag the player into chip memory.
 * Either may go in any memory: the player copies what the chips need. */
static void
write_amigados (GByteArray *file, const FkLinked *program, guint player_size)
{
  guint payload_size = program->bytes->len - player_size;
  APPEND_LONGS (file, HUNK_HEADER, 0, 2, 0, 1, player_size / 4, payload_size / 4);
  APPEND_LONGS (file, HUNK_CODE, player_size / 4);
  g_byte_array_append (file, program->bytes->data, player_size);
  APPEND_LONGS (file, HUNK_RELOC32, program->relocations->len, 0);
  append_longs (file, (const guint32 *) program->relocations->data, program->relocations->len);
  APPEND_LONGS (file, 0, HUNK_END);
  APPEND_LONGS (file, HUNK_DATA, payload_size / 4);
  g_byte_array_append (file, program->bytes->data + player_size, payload_size);
  APPEND_LONGS (file, HUNK_END);
}

static void
append_byte (GByteArray *file, guint8 byte)
{
  g_byte_array_append (file, &byte, 1);
}

static void
write_gemdos (GByteArray *file, const FkLinked *program)
{
  GemdosHeader header = { .magic = fk_be16 (GEMDOS_MAGIC),
                          .text_size = fk_be32 (program->bytes->len),
                          .flags = fk_be32 (GEMDOS_FAST_LOAD) };
  g_byte_array_append (file, (const guint8 *) &header, sizeof header);
  g_byte_array_append (file, program->bytes->data, program->bytes->len);

  /* The first relocation is a long, and each of the rest a byte's step from the last. */
  const guint32 *relocations = (const guint32 *) program->relocations->data;
  APPEND_LONGS (file, relocations[0]);
  for (guint i = 1; i < program->relocations->len; i++) {
    guint32 step = relocations[i] - relocations[i - 1];
    for (; step > GEMDOS_LONGEST_STEP; step -= GEMDOS_LONGEST_STEP)
      append_byte (file, GEMDOS_STEP_ON);
    append_byte (file, (guint8) step);
  }
  append_byte (file, 0);
}

static guint32
append_part (GByteArray *payload, GBytes *part)
{
  return fk_u32 (fk_section_add (payload, g_bytes_get_data (part, NULL), g_bytes_get_size (part), 1).offset);
}

static void
append_payload (GByteArray *program, GBytes *pack, GBytes *replay)
{
  guint start = program->len;
  FkPayload payload = { 0 };
  fk_section_grow (program, sizeof payload);
  payload.pack = fk_be32 (append_part (program, pack) - start);
  if (replay != NULL)
    payload.replay = fk_be32 (append_part (program, replay) - start);
  payload.size = fk_be32 (program->len - start);
  for (guint stack = 0; stack < FK_N_BARE_STACKS; stack++)
    for (guint i = 0, at = FK_BARE_STACK_BOTTOM (stack) - FK_BARE_LOAD_ADDRESS;
         i < FK_BARE_STACK_USE && at < program->len; i++, at++)
      payload.under_stacks[stack][i] = program->data[at];
  *(FkPayload *) (program->data + start) = payload;
}

GBytes *
fk_program_join (const FkTarget *target, GBytes *elf, GBytes *pack, GBytes *replay, GError **error)
{
  g_autoptr (FkLinked) program = fk_linked_from_elf (elf, error);
  if (program == NULL)
    return NULL;

  GByteArray *file = g_byte_array_new ();
  guint player_size = program->bytes->len;
  append_payload (program->bytes, pack, replay);
  if (fk_target_is_amiga (target))
    write_amigados (file, program, player_size);
  else
    write_gemdos (file, program);
  return g_byte_array_free_to_bytes (file);
}

/* NULL if this build has none. */
static GBytes *
built_in_player (const FkTarget *target)
{
  g_autofree char *path = g_strdup_printf ("/org/firkin/Firkin/players/%s.elf",
                                           fk_target_is_amiga (target) ? "amiga" : target->name);
  return g_resource_lookup_data (fk_players_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

GBytes *
fk_program_build (const FkTarget *target, GBytes *pack, GBytes *replay, GError **error)
{
  g_autoptr (GBytes) elf = built_in_player (target);
  if (elf != NULL)
    return fk_program_join (target, elf, pack, replay, error);
  fk_fail (error, FK_ERROR_UNSUPPORTED,
           _ ("This Firkin was built without its players. Build it again with m68k-linux-gnu-gcc installed, "
              "or export a pack."));
  return NULL;
}

gsize
fk_program_size (const FkTarget *target)
{
  g_autoptr (GBytes) elf = built_in_player (target);
  g_autoptr (FkLinked) player = elf != NULL ? fk_linked_from_elf (elf, NULL) : NULL;
  return player != NULL ? player->bytes->len : 0;
}
