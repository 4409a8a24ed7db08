/* What holds for the whole project. A document has exactly one of these. */
#pragma once

#include "model/records/rule.h"

/* How much the game's machine has. Which that usually is depends on the target. */
typedef enum { FK_RAM_USUAL, FK_RAM_512K, FK_RAM_1M, FK_RAM_2M } FkRam;

/* What an exported program is. */
typedef enum { FK_STARTS_AS_VIEWER, FK_STARTS_AS_GAME } FkStart;

typedef struct {
  FkRecord record;
  char *name;
  int target;            /* FkTargetId */
  int memory;            /* FkRam */
  gboolean single_sided; /* its Atari disks are, as the first STs' drives need */
  GStrv materials;       /* names of the first few of the eight; an empty name is unused */
  GStrv flags;           /* likewise, of the six game flags */
  GStrv sources;         /* the files it was imported from, apart from linked sheets; paths as in FkSheet */
  int starts;            /* FkStart */
  FkId first_level;      /* in which it starts as a game; if that is 0 or gone, its first */
  GArray *counters;      /* FkCounter; model/rules/counters.h adds the standard ones */
} FkProject;

extern const FkSchema fk_project_schema;
extern const char *const fk_ram_names[]; /* as files spell them; NULL-terminated */

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkProject, fk_record_unref)
