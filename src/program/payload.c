#include "program/payload.h"

#include <string.h>

#include "engine/payload.h"
#include "engine/stage.h"
#include "pack/section.h"

/* At the end, where the player need not skip it. */
static const guint8 level_file_mark[] = { 'F', 'K', 'L', 'V' };

static FkBe32
add_bytes (GByteArray *payload, GBytes *part)
{
  return fk_section_add (payload, g_bytes_get_data (part, NULL), g_bytes_get_size (part), 1).offset;
}

static GBytes *
join (GBytes *pack, GBytes *replay, GArray *places, const char *folder)
{
  GByteArray *bytes = g_byte_array_new ();
  FkPayload payload = { 0 };
  fk_section_grow (bytes, sizeof payload);
  payload.pack = add_bytes (bytes, pack);
  if (replay != NULL)
    payload.replay = add_bytes (bytes, replay);
  if (places != NULL)
    payload.places = fk_section_add_array (bytes, places).offset;
  g_strlcpy (payload.folder, folder, sizeof payload.folder);
  *(FkPayload *) bytes->data = payload;
  return g_byte_array_free_to_bytes (bytes);
}

GBytes *
fk_payload_build (GBytes *pack, GBytes *replay)
{
  return join (pack, replay, NULL, "");
}

/* In the order in which the player reads them, so that it need not seek. */
static GBytes *
file_of_level (const FkPackHead *pack, guint number, FkSectionPlace *places)
{
  FkBe16 indices[FK_LEVEL_SECTIONS];
  fk_level_sections (pack, (guint16) (number - 1), indices);

  GByteArray *file = g_byte_array_new ();
  for (int i = 0; i < FK_LEVEL_SECTIONS; i++) {
    const FkPackSection *section = fk_pack_section (pack, indices[i]);
    FkSectionPlace *place = &places[fk_u16 (indices[i])];
    if (fk_u32 (place->file) != 0)
      continue;
    guint start = file->len;
    fk_section_add (file, (const guint8 *) pack + fk_u32 (section->offset), fk_u32 (section->stored_size), 1);
    guint32 checksum = fk_checksum ((const FkBe32 *) (file->data + start), (file->len - start) / 4);
    *place = (FkSectionPlace){ fk_be32 (number), fk_be32 (start), fk_be32 (checksum) };
  }
  return g_byte_array_free_to_bytes (g_byte_array_append (file, level_file_mark, sizeof level_file_mark));
}

GBytes *
fk_payload_build_for_disk (GBytes *pack, GBytes *replay, FkFileTree *folder)
{
  const FkPackHead *head = g_bytes_get_data (pack, NULL);
  g_autoptr (GArray) places =
      g_array_set_size (g_array_new (FALSE, TRUE, sizeof (FkSectionPlace)), fk_u32 (head->sections.count));
  for (guint number = 1; number <= fk_u32 (head->levels.count); number++) {
    g_autofree char *name = g_strdup_printf ("%u", number);
    fk_file_tree_add (folder, fk_file_tree_new (name, file_of_level (head, number, (gpointer) places->data)));
  }
  g_autoptr (GBytes) head_alone = g_bytes_new_from_bytes (pack, 0, fk_u32 (head->head_size));
  return join (head_alone, replay, places, folder->name);
}

gboolean
fk_is_level_file (GBytes *contents)
{
  gsize size = 0;
  const guint8 *bytes = g_bytes_get_data (contents, &size);
  return size >= sizeof level_file_mark
         && memcmp (bytes + size - sizeof level_file_mark, level_file_mark, sizeof level_file_mark) == 0;
}

static gsize
size_without_pack (GBytes *replay)
{
  return sizeof (FkPayload) + (replay != NULL ? (g_bytes_get_size (replay) + 3) / 4 * 4 : 0);
}

gsize
fk_payload_size (GBytes *pack, GBytes *replay)
{
  return size_without_pack (replay) + g_bytes_get_size (pack);
}

gsize
fk_payload_size_for_disk (GBytes *pack, GBytes *replay)
{
  const FkPackHead *head = g_bytes_get_data (pack, NULL);
  return size_without_pack (replay) + fk_u32 (head->head_size)
         + fk_u32 (head->sections.count) * sizeof (FkSectionPlace);
}
