#include "program/ofs.h"

#include <string.h>

#include "engine/bytes.h"
#include "program/icon.h"

enum {
  BLOCK_SIZE = 512,
  BLOCK_LONGS = BLOCK_SIZE / 4,
  N_BLOCKS = 1760,
  N_BOOT_BLOCKS = 2,
  ROOT = 880,
  BITMAP = 881,
  N_OVERHEAD_BLOCKS = N_BOOT_BLOCKS + 9, /* root, bitmap, "s", and two for each small file */

  TABLE_SIZE = 72, /* a folder's hash chains, or a file's data blocks */
  DATA_SIZE = 488,
  NAME_LENGTH = 30,
};

typedef enum { TYPE_HEADER = 2, TYPE_DATA = 8, TYPE_LIST = 16 } BlockType;
typedef enum { ENTRY_ROOT = 1, ENTRY_FOLDER = 2, ENTRY_FILE = -3 } EntryType;

/* The root, a folder, a file's header, or a further list of its data blocks. */
typedef struct {
  FkBe32 type, self, n_used, table_size, first_data, checksum;
  FkBe32 table[TABLE_SIZE]; /* data blocks fill it from the end */
  FkBe32 bitmap_valid, bitmap;
  FkBe32 protection, file_size;
  FkBe32 comment_and_date[26];
  guint8 name_length;
  char name[NAME_LENGTH + 1];
  FkBe32 unused[8];
  FkBe32 next_in_chain, parent, next_list, entry_type;
} Header;

typedef struct {
  FkBe32 type, header, sequence, size, next, checksum;
  guint8 bytes[DATA_SIZE];
} Data;

typedef union {
  Header header;
  Data data;
  FkBe32 longs[BLOCK_LONGS];
} Block;

G_STATIC_ASSERT (sizeof (Header) == BLOCK_SIZE && sizeof (Data) == BLOCK_SIZE);

typedef struct {
  Block *blocks;
  guint n_taken;
} Disk;

/* Blocks are taken in order from the root, which keeps the head moving one way. */
static guint
nth_block (guint n)
{
  return N_BOOT_BLOCKS + (ROOT - N_BOOT_BLOCKS + n) % (N_BLOCKS - N_BOOT_BLOCKS);
}

static guint
take_block (Disk *disk)
{
  return nth_block (disk->n_taken++);
}

static Header *
header_at (Disk *disk, guint block)
{
  return &disk->blocks[block].header;
}

static void
set_name (Header *header, const char *name)
{
  header->name_length = (guint8) MIN (strlen (name), NAME_LENGTH);
  memcpy (header->name, name, header->name_length);
}

static guint
hash_name (const char *name)
{
  guint hash = (guint) strlen (name);
  for (; *name != '\0'; name++)
    hash = (hash * 13 + (guint) g_ascii_toupper (*name)) & 0x7ff;
  return hash % TABLE_SIZE;
}

static guint
add_header (Disk *disk, BlockType type, EntryType entry_type, guint parent)
{
  guint block = take_block (disk);
  *header_at (disk, block) = (Header){ .type = fk_be32 (type),
                                       .self = fk_be32 (block),
                                       .parent = fk_be32 (parent),
                                       .entry_type = fk_be32 ((guint32) entry_type) };
  return block;
}

static guint
add_entry (Disk *disk, guint folder, const char *name, EntryType type)
{
  guint block = add_header (disk, TYPE_HEADER, type, folder);
  FkBe32 *chain = &header_at (disk, folder)->table[hash_name (name)];
  set_name (header_at (disk, block), name);
  header_at (disk, block)->next_in_chain = *chain;
  *chain = fk_be32 (block);
  return block;
}

static void
add_file (Disk *disk, guint folder, const char *name, const void *contents, gsize size)
{
  guint file = add_entry (disk, folder, name, ENTRY_FILE);
  Header *list = header_at (disk, file);
  list->file_size = fk_be32 ((guint32) size);

  FkBe32 *link = &list->first_data;
  for (gsize done = 0, n = 0; done < size; done += DATA_SIZE, n++) {
    guint slot = n % TABLE_SIZE;
    if (n > 0 && slot == 0) {
      list->next_list = fk_be32 (add_header (disk, TYPE_LIST, ENTRY_FILE, file));
      list = header_at (disk, fk_u32 (list->next_list));
    }

    guint block = take_block (disk);
    Data *data = &disk->blocks[block].data;
    *data = (Data){ .type = fk_be32 (TYPE_DATA),
                    .header = fk_be32 (file),
                    .sequence = fk_be32 ((guint32) n + 1),
                    .size = fk_be32 ((guint32) MIN (size - done, DATA_SIZE)) };
    memcpy (data->bytes, (const guint8 *) contents + done, fk_u32 (data->size));

    *link = list->table[TABLE_SIZE - 1 - slot] = fk_be32 (block);
    list->n_used = fk_be32 (slot + 1);
    link = &data->next;
  }
}

static void
add_icon (Disk *disk, const char *name, FkIconKind kind)
{
  g_autoptr (GBytes) icon = fk_icon_build (kind);
  g_assert (g_bytes_get_size (icon) <= DATA_SIZE);
  add_file (disk, ROOT, name, g_bytes_get_data (icon, NULL), g_bytes_get_size (icon));
}

static void
format (Disk *disk, const char *label)
{
  Header *root = header_at (disk, take_block (disk));
  *root = (Header){ .type = fk_be32 (TYPE_HEADER),
                    .table_size = fk_be32 (TABLE_SIZE),
                    .bitmap_valid = fk_be32 (G_MAXUINT32),
                    .bitmap = fk_be32 (take_block (disk)),
                    .entry_type = fk_be32 (ENTRY_ROOT) };
  set_name (root, label);
}

/* After its checksum, the bitmap has a 1 for each free block. */
static void
fill_bitmap (Disk *disk)
{
  for (guint n = disk->n_taken; n < N_BLOCKS - N_BOOT_BLOCKS; n++) {
    guint bit = nth_block (n) - N_BOOT_BLOCKS;
    FkBe32 *bits = &disk->blocks[BITMAP].longs[1 + bit / 32];
    *bits = fk_be32 (fk_u32 (*bits) | 1U << bit % 32);
  }
}

/* Each block's longs must add up to 0. */
static void
add_checksums (Disk *disk)
{
  for (guint n = 0; n < disk->n_taken; n++) {
    Block *block = &disk->blocks[nth_block (n)];
    guint32 sum = 0;
    for (int i = 0; i < BLOCK_LONGS; i++)
      sum += fk_u32 (block->longs[i]);
    *(nth_block (n) == BITMAP ? &block->longs[0] : &block->header.checksum) = fk_be32 (0 - sum);
  }
}

/* The ROM calls this with exec.library in a6, and wants the routine that starts AmigaDOS in a0. */
static void
write_boot_block (Block *boot)
{
  static const char start[] = "DOS\0"
                              "\0\0\0\0"         /* the checksum */
                              "\0\0\x03\x70"     /* the root block */
                              "\x43\xfa\x00\x18" /*       lea     name(pc),a1 */
                              "\x4e\xae\xff\xa0" /*       jsr     FindResident(a6) */
                              "\x4a\x80"         /*       tst.l   d0 */
                              "\x67\x0a"         /*       beq.s   fail */
                              "\x20\x40"         /*       movea.l d0,a0 */
                              "\x20\x68\x00\x16" /*       movea.l RT_INIT(a0),a0 */
                              "\x70\x00"         /*       moveq   #0,d0 */
                              "\x4e\x75"         /*       rts */
                              "\x70\xff"         /* fail: moveq   #-1,d0 */
                              "\x4e\x75"         /*       rts */
                              "dos.library";     /* name: */
  memcpy (boot, start, sizeof start);

  /* This sum takes its carries back in. The second boot block is all zeros. */
  guint64 sum = 0;
  for (int i = 0; i < BLOCK_LONGS; i++) {
    sum += fk_u32 (boot->longs[i]);
    sum = (sum & G_MAXUINT32) + (sum >> 32);
  }
  boot->longs[1] = fk_be32 (~(guint32) sum);
}

static void
add_children (Disk *disk, guint folder, const FkFileTree *node)
{
  for (guint i = 0; i < node->children->len; i++) {
    const FkFileTree *child = node->children->pdata[i];
    if (child->bytes != NULL)
      add_file (disk, folder, child->name, g_bytes_get_data (child->bytes, NULL),
                g_bytes_get_size (child->bytes));
    else
      add_children (disk, add_entry (disk, folder, child->name, ENTRY_FOLDER), child);
  }
}

gsize
fk_ofs_capacity (void)
{
  return (gsize) (N_BLOCKS - N_OVERHEAD_BLOCKS) * DATA_SIZE;
}

/* Each table of data blocks, even a partly filled one, takes a block itself. */
gsize
fk_ofs_space (const FkFileTree *files)
{
  gsize space = 0;
  for (guint i = 0; i < files->children->len; i++) {
    const FkFileTree *child = files->children->pdata[i];
    gsize n_data = child->bytes != NULL ? (g_bytes_get_size (child->bytes) + DATA_SIZE - 1) / DATA_SIZE : 0;
    space += (n_data + MAX ((n_data + TABLE_SIZE - 1) / TABLE_SIZE, 1)) * DATA_SIZE + fk_ofs_space (child);
  }
  return space;
}

GBytes *
fk_ofs_build (const char *label, const FkFileTree *files)
{
  static const char script[] = FK_OFS_PROGRAM "\n";
  Disk disk = { g_new0 (Block, N_BLOCKS) };
  format (&disk, label);
  add_file (&disk, add_entry (&disk, ROOT, "s", ENTRY_FOLDER), "startup-sequence", script, strlen (script));
  add_icon (&disk, "Disk" FK_ICON_SUFFIX, FK_ICON_DISK);
  add_icon (&disk, FK_OFS_PROGRAM FK_ICON_SUFFIX, FK_ICON_TOOL);
  add_children (&disk, ROOT, files);
  fill_bitmap (&disk);
  add_checksums (&disk);
  write_boot_block (&disk.blocks[0]);
  return g_bytes_new_take (disk.blocks, N_BLOCKS * sizeof (Block));
}
