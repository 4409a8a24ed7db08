/* Export settings. Saved under a name, they are shared by the editor and the command line. */
#pragma once

#include "model/record.h"

typedef enum { FK_FORMAT_PACK, FK_FORMAT_EXE, FK_FORMAT_DISK, FK_FORMAT_RAW, FK_FORMAT_TMX } FkFormat;

typedef enum { FK_LAYOUT_TARGET, FK_LAYOUT_INTERLEAVED, FK_LAYOUT_PLANES, FK_LAYOUT_ATARI } FkLayout;

typedef enum {
  FK_ENTRIES_TARGET,
  FK_ENTRIES_OCS,
  FK_ENTRIES_COPPER,
  FK_ENTRIES_AGA,
  FK_ENTRIES_AGA_COPPER,
  FK_ENTRIES_LOADRGB32,
  FK_ENTRIES_ST,
  FK_ENTRIES_STE,
} FkPaletteEntries;

typedef enum { FK_MAP_WORDS, FK_MAP_BYTES, FK_MAP_LONGS } FkMapEntries;
typedef enum { FK_MASK_BLITTER, FK_MASK_PLANE, FK_MASK_CPU, FK_MASK_NONE } FkMask;

typedef struct {
  FkRecord record;
  char *name;
  int target; /* FkTargetId, or FK_INHERIT for the project's */
  int format; /* FkFormat */
  /* 0 for all. It outlives its level, so that the export fails instead of quietly taking them all. */
  FkId level;
  /* Paths are absolute in memory, and relative to the project in its file. */
  char *output;
  char *replay; /* for a program to play; empty for none */
  char *player; /* a game's own ELF file; empty for Firkin's */
  char *files;  /* a folder of the game's own files, or one such file; empty for none */
  gboolean reduce;
  gboolean compress;
  gboolean strict;

  /* Of raw data. */
  int layout;  /* FkLayout */
  int palette; /* FkPaletteEntries */
  int map;     /* FkMapEntries */
  gboolean map_columns;
  gboolean map_header;
  gboolean map_offsets;
  gboolean sheet_order;
  int mask;   /* FkMask */
  int shifts; /* each frame is written 2^shifts times, evenly spread over 16 pixels */
  gboolean hardware_sprites;
  gboolean ace;
} FkPreset;

extern const FkSchema fk_preset_schema;
extern const char *const fk_format_names[]; /* NULL-terminated */

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkPreset, fk_record_unref)
