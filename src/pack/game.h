/* A level's counters, rules and texts as tables, for a pack and for raw data alike. */
#pragma once

#include "engine/game-format.h"
#include "model/rules/counters.h"
#include "model/rules/rules.h"
#include "pack/bake/bake.h"

/* What gives records their numbers in an export. */
typedef struct {
  FkDocument *document;
  const FkLevel *level;
  const FkBank *bank;
  gboolean is_alone;     /* the export has no other level */
  gboolean has_counters; /* as fk_project_has_counters() says */
  int view_width;        /* that rules' texts are fitted to, in the engine's letters; 0 keeps them as typed */
  FkNotices *notices;
} FkGameScope;

typedef struct FkGameTables FkGameTables;

/* Whether it is a game, with rules or counters. Any other project's score starts again in each level. */
gboolean fk_project_has_counters (FkDocument *document);

/* A rule that cannot run is left out, with a notice. */
FkGameTables *fk_game_tables_new (const FkGameScope *scope, GError **error);
void fk_game_tables_free (FkGameTables *self);

gboolean fk_game_tables_are_empty (const FkGameTables *self);
/* Whether a placement has a rule that works only while it runs. */
gboolean fk_game_tables_need_running (const FkGameTables *self, guint index);
/* A parameter's one or two words, with ids and texts as the export numbers them. What is none or gone is -1.
 */
FkPoint fk_game_tables_value (const FkGameTables *self, const FkResolved *object,
                              const FkParameter *parameter);

/* Appends the FkPackGame, and then its tables. */
void fk_game_tables_write (const FkGameTables *self, GByteArray *section);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkGameTables, fk_game_tables_free)
