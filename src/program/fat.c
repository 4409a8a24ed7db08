#include "program/fat.h"

#include <string.h>

enum {
  SECTOR_SIZE = 512,
  SIDE_SECTORS = 720,
  TRACK_SECTORS = 9,
  MEDIA_OF_ONE_SIDE = 0xf8,
  MEDIA_OF_TWO_SIDES = 0xf9,
  N_TABLES = 2,
  TABLE_SECTORS = 3,
  N_ROOT_ENTRIES = 112,
  CLUSTER_SIZE = 2 * SECTOR_SIZE,

  FIRST_CLUSTER = 2,
  END_OF_CHAIN = 0xfff,

  STEM_LENGTH = 8,
  NAME_LENGTH = 11,
  FIRST_DAY = 1 << 5 | 1, /* 1 January 1980 */
  BOOTABLE_SUM = 0x1234,
};

typedef enum { ENTRY_LABEL = 0x08, ENTRY_FOLDER = 0x10, ENTRY_FILE = 0x20 } EntryType;

/* Numbers are little-endian, even on an Atari, and often at odd offsets. */
typedef struct {
  guint8 jump[3], maker[5], serial[3];
  guint8 sector_size[2], cluster_sectors, reserved_sectors[2], n_tables, n_root_entries[2], n_sectors[2];
  guint8 media, table_sectors[2], track_sectors[2], n_sides[2];
  guint8 for_hard_disks[10];
  guint8 has_label, pc_serial[4], label[NAME_LENGTH], system[8];
  guint8 pc_code[446], spare[2], pc_signature[2];
} BootSector;

typedef struct {
  guint8 name[NAME_LENGTH], type, unused[12], date[2], cluster[2], size[4];
} Entry;

typedef struct {
  BootSector boot;
  guint8 tables[N_TABLES][TABLE_SECTORS * SECTOR_SIZE];
  Entry root[N_ROOT_ENTRIES];
  guint8 clusters[][CLUSTER_SIZE];
} Disk;

G_STATIC_ASSERT (sizeof (BootSector) == SECTOR_SIZE && sizeof (Disk) % CLUSTER_SIZE == 0);

typedef struct {
  Disk *disk;
  guint next_cluster;
} Writer;

#define WORD(value) \
  { \
    (value) & 0xff, (value) >> 8 & 0xff \
  }
#define LONG(value) \
  { \
    (value) & 0xff, (value) >> 8 & 0xff, (value) >> 16 & 0xff, (value) >> 24 & 0xff \
  }

static void
set_name (guint8 *field, const char *name)
{
  for (int i = 0; i < NAME_LENGTH; i++)
    field[i] = *name != '\0' ? (guint8) g_ascii_toupper (*name++) : ' ';
}

static Entry
entry (const char *name, EntryType type, guint cluster, gsize size)
{
  Entry made = { .type = type, .date = WORD (FIRST_DAY), .cluster = WORD (cluster), .size = LONG (size) };
  const char *dot = *name != '.' ? strchr (name, '.') : NULL;
  g_autofree char *padded = dot != NULL
                                ? g_strdup_printf ("%-*.*s%s", STEM_LENGTH, (int) (dot - name), name, dot + 1)
                                : g_strdup (name);
  set_name (made.name, padded);
  return made;
}

/* Two 12-bit links share three bytes. */
static void
link_cluster (Disk *disk, guint cluster, guint next)
{
  guint bits = cluster % 2 == 0 ? next : next << 4;
  for (int i = 0; i < N_TABLES; i++) {
    disk->tables[i][cluster * 3 / 2] |= bits & 0xff;
    disk->tables[i][cluster * 3 / 2 + 1] |= bits >> 8;
  }
}

static gboolean
tos_would_run (const BootSector *boot)
{
  const guint8 *bytes = (const guint8 *) boot;
  guint sum = 0;
  for (int i = 0; i < SECTOR_SIZE; i += 2)
    sum += (guint) (bytes[i] << 8 | bytes[i + 1]);
  return (sum & 0xffff) == BOOTABLE_SUM;
}

/* TOS notices a change of disk by the serial number, so different programs get different ones. */
static void
write_boot_sector (BootSector *boot, const char *label, guint serial, guint n_sides)
{
  *boot = (BootSector){
    .jump = { 0xeb, 0x3c, 0x90 }, /* to pc_code */
    .maker = { 'F', 'I', 'R', 'K', 'N' },
    .serial = { serial & 0xff, serial >> 8 & 0xff, serial >> 16 & 0xff },
    .sector_size = WORD (SECTOR_SIZE),
    .cluster_sectors = CLUSTER_SIZE / SECTOR_SIZE,
    .reserved_sectors = WORD (1),
    .n_tables = N_TABLES,
    .n_root_entries = WORD (N_ROOT_ENTRIES),
    .n_sectors = WORD (n_sides * SIDE_SECTORS),
    .media = n_sides == 1 ? MEDIA_OF_ONE_SIDE : MEDIA_OF_TWO_SIDES,
    .table_sectors = WORD (TABLE_SECTORS),
    .track_sectors = WORD (TRACK_SECTORS),
    .n_sides = WORD (n_sides),
    .has_label = 0x29,
    .pc_serial = LONG (serial),
    .system = { 'F', 'A', 'T', '1', '2', ' ', ' ', ' ' },
    .pc_code = { 0xcd, 0x18 }, /* "there is nothing to boot here" */
    .pc_signature = { 0x55, 0xaa },
  };
  set_name (boot->label, label);
  if (tos_would_run (boot))
    boot->spare[0]++;
}

/* A folder starts with entries for itself and its parent. */
static guint
clusters_of (const FkFileTree *node)
{
  gsize size =
      node->bytes != NULL ? g_bytes_get_size (node->bytes) : (2 + node->children->len) * sizeof (Entry);
  return (guint) ((size + CLUSTER_SIZE - 1) / CLUSTER_SIZE);
}

static Entry
add_entry (Writer *writer, const char *name, const FkFileTree *node, guint parent)
{
  guint first = clusters_of (node) > 0 ? writer->next_cluster : 0;
  gpointer contents = writer->disk->clusters[writer->next_cluster - FIRST_CLUSTER];
  for (guint left = clusters_of (node); left > 0; left--, writer->next_cluster++)
    link_cluster (writer->disk, writer->next_cluster, left > 1 ? writer->next_cluster + 1 : END_OF_CHAIN);

  if (node->bytes != NULL) {
    gsize size = g_bytes_get_size (node->bytes);
    if (size > 0)
      memcpy (contents, g_bytes_get_data (node->bytes, NULL), size);
    return entry (name, ENTRY_FILE, first, size);
  }

  Entry *entries = contents;
  *entries++ = entry (".", ENTRY_FOLDER, first, 0);
  *entries++ = entry ("..", ENTRY_FOLDER, parent, 0);
  for (guint i = 0; i < node->children->len; i++) {
    const FkFileTree *child = node->children->pdata[i];
    entries[i] = add_entry (writer, child->name, child, first);
  }
  return entry (name, ENTRY_FOLDER, first, 0);
}

static gsize
size_of_disk (guint n_sides)
{
  return (gsize) n_sides * SIDE_SECTORS * SECTOR_SIZE;
}

gsize
fk_fat_capacity (guint n_sides)
{
  return size_of_disk (n_sides) - sizeof (Disk);
}

gsize
fk_fat_space (const FkFileTree *files)
{
  gsize space = (gsize) clusters_of (files) * CLUSTER_SIZE;
  for (guint i = 0; i < files->children->len; i++)
    space += fk_fat_space (files->children->pdata[i]);
  return space;
}

GBytes *
fk_fat_build (guint n_sides, const char *label, const FkFileTree *files)
{
  Disk *disk = g_malloc0 (size_of_disk (n_sides));
  disk->root[0] = entry (label, ENTRY_LABEL, 0, 0);
  disk->root[1] = add_entry (&(Writer){ disk, FIRST_CLUSTER }, "AUTO", files, 0);

  GBytes *image = g_bytes_new_take (disk, size_of_disk (n_sides));
  write_boot_sector (&disk->boot, label, g_bytes_hash (image), n_sides);
  link_cluster (disk, 0, 0xf00 | disk->boot.media);
  link_cluster (disk, 1, END_OF_CHAIN);
  return image;
}
