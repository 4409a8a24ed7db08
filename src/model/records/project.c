#include "model/records/project.h"

#include "model/target.h"

const char *const fk_ram_names[] = { "usual", "512k", "1m", "2m", NULL };

static const char *const starts_names[] = { "viewer", "game", NULL };

static const FkField fields[] = {
  FK_FIELD (FkProject, name, TEXT, ),
  FK_FIELD (FkProject, target, ENUM, .names = fk_target_names),
  FK_FIELD (FkProject, memory, ENUM, .names = fk_ram_names),
  FK_FIELD (FkProject, single_sided, BOOL, ),
  FK_FIELD (FkProject, materials, TEXTS, ),
  FK_FIELD (FkProject, flags, TEXTS, ),
  FK_FIELD (FkProject, sources, TEXTS, ),
  FK_FIELD (FkProject, starts, ENUM, .names = starts_names),
  FK_FIELD (FkProject, first_level, REF, .refers_to = FK_KIND_LEVEL, .may_dangle = TRUE),
  FK_FIELD (FkProject, counters, LIST, .item = &fk_counter_schema),
};

const FkSchema fk_project_schema = FK_SCHEMA (FkProject, "project", fields, );
