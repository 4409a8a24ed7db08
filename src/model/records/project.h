/* What holds for the whole project. A document has exactly one of these. */
#pragma once

#include "model/record.h"

/* How much the game's machine has. Which that usually is depends on the target. */
typedef enum { FK_RAM_USUAL, FK_RAM_512K, FK_RAM_1M, FK_RAM_2M } FkRam;

typedef struct {
  FkRecord record;
  char *name;
  int target;            /* FkTargetId */
  int memory;            /* FkRam */
  gboolean single_sided; /* its Atari disks are, as the first STs' drives need */
  GStrv materials;       /* names of the first few of the eight; an empty name is unused */
  GStrv flags;           /* likewise, of the six game flags */
  GStrv sources;         /* the files it was imported from, apart from linked sheets; paths as in FkSheet */
} FkProject;

extern const FkSchema fk_project_schema;
extern const char *const fk_ram_names[]; /* as files spell them; NULL-terminated */

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkProject, fk_record_unref)
