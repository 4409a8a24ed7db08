/* What game.c shares with rules.c, which fills in the rules' tables. */
#pragma once

#include "pack/game.h"

/* A table in which equal runs of items are kept once. */
typedef struct {
  GArray *items;
  GHashTable *starts; /* a run's bytes to its first index */
} FkRunTable;

struct FkGameTables {
  FkGameScope scope;
  FkPackGame record; /* but for its tables */
  FkRunTable rules, conditions, actions, texts;
  GArray *counters, *objects, *tiles, *listeners, *switches, *names;
};

/* These return the first item's index. */
guint fk_run_table_intern (FkRunTable *table, gconstpointer items, guint count);
guint fk_game_tables_add_text (FkGameTables *self, const char *text);

/* In the export, or -1. */
int fk_game_number_of (const FkGameScope *scope, FkKind kind, FkId id);

void fk_pack_rules (FkGameTables *self);
