#include "player/level-files.h"

#include "engine/lz4.h"
#include "engine/tally.h"
#include "player/system.h"

/* A section on its way into its room. */
typedef struct {
  const FkPackSection *section;
  const FkSectionPlace *place;
  uint8_t *room;
} Transfer;

/* The file that is open, if any. */
typedef struct {
  char *path;
  FkFile file;
  uint32_t number, offset;
} Reader;

static Transfer last_transfers[FK_LEVEL_SECTIONS];

static uint32_t
padded_size (const Transfer *transfer)
{
  return (fk_u32 (transfer->section->stored_size) + 3) & ~3U;
}

/* What is compressed goes to the end of its room, to be unpacked over itself. */
static uint8_t *
landing_place (const Transfer *transfer)
{
  if (!fk_section_is_compressed (transfer->section))
    return transfer->room;
  return transfer->room + fk_lz4_room (fk_u32 (transfer->section->size)) - padded_size (transfer);
}

static void
close_file (Reader *reader)
{
  if (reader->file != FK_NO_FILE)
    fk_file_close (reader->file);
}

static void
open_file (Reader *reader, uint32_t number)
{
  close_file (reader);
  char *end = reader->path;
  for (const char *from = fk_system_payload ()->folder; *from != '\0';)
    *end++ = *from++;
  *fk_write_figure (end, "/", number) = '\0';
  *reader = (Reader){ reader->path, fk_file_open (reader->path), number, 0 };
}

static bool
read_section (Reader *reader, const Transfer *transfer)
{
  uint32_t offset = fk_u32 (transfer->place->offset);
  uint32_t size = padded_size (transfer);
  void *to = landing_place (transfer);

  if (reader->number != fk_u32 (transfer->place->file))
    open_file (reader, fk_u32 (transfer->place->file));
  if (reader->file == FK_NO_FILE || (reader->offset != offset && !fk_file_seek (reader->file, offset)))
    return false;
  reader->offset = offset + size;
  return fk_file_take (reader->file, to, size) == (int32_t) size
         && fk_checksum (to, size / 4) == fk_u32 (transfer->place->checksum);
}

/* Returns the end of the list. */
static Transfer *
list_transfers (const FkSetup *setup, uint16_t level, Transfer *list)
{
  const FkPayload *payload = fk_system_payload ();
  const uint8_t *places = (const uint8_t *) payload + fk_u32 (payload->places);
  FkBe16 sections[FK_LEVEL_SECTIONS];
  uint8_t *rooms[FK_LEVEL_SECTIONS];
  fk_level_sections (setup->pack, level, sections);
  fk_level_rooms (setup, level, rooms);

  for (int i = 0; i < FK_LEVEL_SECTIONS; i++) {
    Transfer transfer = {
      fk_pack_section (setup->pack, sections[i]),
      (const void *) (places + fk_multiply (fk_u16 (sections[i]), sizeof (FkSectionPlace))), rooms[i]
    };
    const Transfer *last = &last_transfers[i];
    if (i == FK_LEVEL_OWN_SECTION || last->section != transfer.section || last->room != transfer.room)
      *list++ = transfer;
    last_transfers[i] = transfer;
  }
  return list;
}

bool
fk_level_files_read (const FkSetup *setup, uint16_t level, char path[FK_LONGEST_OWN_PATH + 1],
                     bool is_new_disk)
{
  Transfer transfers[FK_LEVEL_SECTIONS];
  const Transfer *end = list_transfers (setup, level, transfers);
  const Transfer *transfer = transfers;
  Reader reader = { path, FK_NO_FILE };

  fk_system_lend ();
  if (is_new_disk)
    fk_files_notice_new_disk ();
  while (transfer < end && read_section (&reader, transfer))
    transfer++;
  close_file (&reader);
  fk_system_reclaim ();

  if (transfer < end) {
    __builtin_memset (last_transfers, 0, sizeof last_transfers);
    return false;
  }
  for (transfer = transfers; transfer < end; transfer++)
    if (fk_section_is_compressed (transfer->section))
      fk_lz4_unpack (landing_place (transfer), fk_u32 (transfer->section->stored_size), transfer->room);
  return true;
}
