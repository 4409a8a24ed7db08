#include "check/game/playthrough.h"

#include "check/hash.h"
#include "check/workers.h"

/* A level that is entered with more and more lies on a round trip, which can be made any number of times. */
enum { MOST_WIDENINGS = 3 };

typedef struct {
  FkPlaythrough *playthrough;
  FkDocument *document;
  const FkCheckOptions *options;
  const FkPlaythrough *previous;
  GCancellable *cancellable;
  FkCounters counters;
} Player;

const FkPlayedLevel *
fk_playthrough_find (const FkPlaythrough *self, FkId level)
{
  for (guint i = 0; self != NULL && i < self->n_levels; i++)
    if (self->levels[i].id == level)
      return &self->levels[i];
  return NULL;
}

static FkPlayedLevel *
find_level (const Player *player, FkId level)
{
  return (FkPlayedLevel *) fk_playthrough_find (player->playthrough, level);
}

static FkSurfaceMap *
map_surfaces (const Player *player, FkDocument *document, const FkPlayedLevel *level)
{
  return fk_surface_map_new (document, fk_document_find (document, FK_KIND_LEVEL, level->id),
                             player->options->own_engine ? NULL : player->options->target);
}

static void
survey_level (FkDocument *document, guint number, gpointer data)
{
  const Player *player = data;
  FkPlayedLevel *level = &player->playthrough->levels[number];
  if (g_cancellable_is_cancelled (player->cancellable))
    return;
  FkSurfaceMap *surfaces = map_surfaces (player, document, level);
  fk_survey_init (&level->survey, document, surfaces, player->options->target);
  fk_surface_map_free (surfaces);
}

/*
 * One level
 */

static FkOutcome *
find_outcome (const FkPlayedLevel *known, guint64 hash, const FkArrival *arrival)
{
  for (guint i = 0; known != NULL && i < known->outcomes->len; i++)
    if (fk_outcome_holds_for (known->outcomes->pdata[i], hash, arrival))
      return known->outcomes->pdata[i];
  return NULL;
}

/* Brings its outcome up to date with its arrival. */
static void
attempt (const Player *player, FkDocument *document, FkPlayedLevel *level)
{
  const GArray *entrances = level->arrival.entrances;
  if (entrances->len == 0
      || (!level->survey.has_rules && g_array_index (entrances, FkId, entrances->len - 1) == 0))
    return;
  guint64 hash = fk_hash_add_bytes (level->survey.hash, entrances->data, entrances->len * sizeof (FkId));
  if (level->outcome != NULL && fk_outcome_holds_for (level->outcome, hash, &level->arrival))
    return;

  level->outcome = find_outcome (fk_playthrough_find (player->previous, level->id), hash, &level->arrival);
  if (level->outcome != NULL) {
    g_atomic_rc_box_acquire (level->outcome);
  } else {
    FkSurfaceMap *surfaces = map_surfaces (player, document, level);
    level->outcome = fk_attempt_level (document, surfaces, player->options->target, &level->arrival, hash,
                                       player->cancellable);
    fk_surface_map_free (surfaces);
  }
  g_ptr_array_add (level->outcomes, level->outcome);
}

static void
attempt_in_advance (FkDocument *document, guint number, gpointer data)
{
  const Player *player = data;
  if (!g_cancellable_is_cancelled (player->cancellable))
    attempt (player, document, &player->playthrough->levels[number]);
}

/* Returns whether it is new. */
static gboolean
add_entrance (FkPlayedLevel *level, FkId entrance)
{
  GArray *entrances = level->arrival.entrances;
  guint at = 0;
  while (at < entrances->len && g_array_index (entrances, FkId, at) < entrance)
    at++;
  if (at < entrances->len && g_array_index (entrances, FkId, at) == entrance)
    return FALSE;
  g_array_insert_val (entrances, at, entrance);
  return TRUE;
}

/* Returns whether the hero can now bring anything that it could not. */
static gboolean
carry_counters (const Player *player, const FkPlayedLevel *from, const FkExit *exit, FkPlayedLevel *to)
{
  gboolean is_wider = FALSE;
  for (guint i = 0; i < player->counters.n; i++) {
    const FkCounter *counter = &player->counters.all[i];
    FkLedger ledger = from->outcome->ledgers[i];
    ledger.spent = ledger.gains - exit->surplus[i];
    FkRange carried = fk_ledger_range (&ledger, from->arrival.counters[i], counter);
    FkRange *range = &to->arrival.counters[i];
    if (counter->lasts == FK_LASTS_LEVEL || fk_range_holds (*range, carried))
      continue;
    if (to->n_widenings >= MOST_WIDENINGS)
      carried = (FkRange){ carried.low < range->low ? 0 : range->low,
                           carried.high > range->high ? counter->most : range->high };
    *range = (FkRange){ MIN (range->low, carried.low), MAX (range->high, carried.high) };
    is_wider = TRUE;
  }
  to->n_widenings += (guint) is_wider;
  return is_wider;
}

/*
 * From level to level
 */

/* A title begins a new game. */
static gboolean
resets_counters (const Player *player, const FkPlayedLevel *level)
{
  const FkLevel *record = fk_document_find (player->document, FK_KIND_LEVEL, level->id);
  return level == player->playthrough->first && !record->has_hero;
}

/* Returns whether the level that it leads to must be played, or played again. What is cut off from the game
 * leads nowhere in it. */
static gboolean
take_exit (const Player *player, const FkPlayedLevel *from, const FkExit *exit)
{
  FkPlayedLevel *to = find_level (player, exit->to.level);
  if (to->is_entered && !from->is_entered)
    return FALSE;
  gboolean is_new = !to->is_followed;
  to->is_followed = TRUE;
  to->is_entered = from->is_entered;
  is_new |= add_entrance (to, exit->to.entrance);
  is_new |= !resets_counters (player, to) && carry_counters (player, from, exit, to);
  return is_new;
}

static void
play_from (const Player *player, FkPlayedLevel *root)
{
  GQueue queue = G_QUEUE_INIT;
  root->is_followed = TRUE;
  for (FkPlayedLevel *level = root; level != NULL; level = g_queue_pop_head (&queue)) {
    if (g_cancellable_is_cancelled (player->cancellable))
      continue;
    attempt (player, player->document, level);
    for (guint i = 0; level->outcome != NULL && i < level->outcome->exits->len; i++) {
      const FkExit *exit = &g_array_index (level->outcome->exits, FkExit, i);
      FkPlayedLevel *to = find_level (player, exit->to.level);
      if (take_exit (player, level, exit) && g_queue_find (&queue, to) == NULL)
        g_queue_push_tail (&queue, to);
    }
  }
}

/* Finds a rule that leads to the level, from one that has been followed if there is such a rule. */
static void
find_lead (const FkPlaythrough *self, FkPlayedLevel *level)
{
  for (const FkPlayedLevel *from = self->levels; from < self->levels + self->n_levels; from++)
    for (guint i = 0; i < from->survey.leads->len; i++) {
      const FkLead *lead = &g_array_index (from->survey.leads, FkLead, i);
      if (lead->to.level == level->id
          && (level->lead == NULL || (from->is_followed && !level->led_from->is_followed))) {
        level->led_from = from;
        level->lead = lead;
      }
    }
}

/* One that a followed level should lead to, or else one that none does, or else any. NULL if none is left. */
static FkPlayedLevel *
find_cut_off (const FkPlaythrough *self)
{
  FkPlayedLevel *best = NULL;
  int best_rank = 0;
  for (FkPlayedLevel *level = self->levels; level < self->levels + self->n_levels; level++) {
    if (level->is_followed)
      continue;
    find_lead (self, level);
    int rank = level->lead == NULL ? 2 : level->led_from->is_followed ? 3 : 1;
    if (rank > best_rank) {
      best = level;
      best_rank = rank;
    }
  }
  return best;
}

/* Most levels are entered at their start, with nothing that matters from the last, so those that a rule
 * enters there are attempted in advance, several at once. */
static void
enter_at_starts (const Player *player)
{
  const FkPlaythrough *self = player->playthrough;
  add_entrance (self->first, 0);
  for (const FkPlayedLevel *from = self->levels; from < self->levels + self->n_levels; from++)
    for (guint i = 0; i < from->survey.leads->len; i++) {
      FkDestination to = g_array_index (from->survey.leads, FkLead, i).to;
      if (to.entrance == 0)
        add_entrance (find_level (player, to.level), 0);
    }
  fk_work_in_parallel (player->document, self->n_levels, attempt_in_advance, (gpointer) player);
}

static void
play (const Player *player)
{
  FkPlaythrough *self = player->playthrough;
  enter_at_starts (player);
  self->first->is_entered = TRUE;
  play_from (player, self->first);
  for (FkPlayedLevel *level; (level = find_cut_off (self)) != NULL;) {
    level->is_cut_off = TRUE;
    add_entrance (level, level->lead != NULL ? level->lead->to.entrance : 0);
    play_from (player, level);
  }
  for (const FkPlayedLevel *level = self->levels; level < self->levels + self->n_levels; level++)
    self->is_won |= level->is_entered && level->outcome != NULL && level->outcome->wins;
}

static FkPlaythrough *
list_levels (FkDocument *document, const FkCounters *counters)
{
  const GPtrArray *records = fk_document_list (document, FK_KIND_LEVEL, 0);
  const FkLevel *first = fk_project_first_level (document);
  FkPlaythrough *self = g_new (FkPlaythrough, 1);
  *self = (FkPlaythrough){ g_new0 (FkPlayedLevel, records->len), records->len };
  self->first = &self->levels[first != NULL ? fk_document_index_of (document, first) : 0];
  for (guint i = 0; i < records->len; i++) {
    FkPlayedLevel *level = &self->levels[i];
    level->id = ((const FkRecord *) records->pdata[i])->id;
    level->arrival.entrances = g_array_new (FALSE, FALSE, sizeof (FkId));
    level->outcomes = g_ptr_array_new_with_free_func ((GDestroyNotify) fk_outcome_unref);
    for (guint k = 0; k < counters->n; k++)
      level->arrival.counters[k] = (FkRange){ counters->all[k].start, counters->all[k].start };
  }
  return self;
}

FkPlaythrough *
fk_playthrough_new (FkDocument *document, const FkCheckOptions *options, const FkPlaythrough *previous,
                    GCancellable *cancellable)
{
  if (fk_document_project (document)->starts != FK_STARTS_AS_GAME && !fk_project_has_rules (document))
    return NULL;

  Player player = { .document = document,
                    .options = options,
                    .previous = previous,
                    .cancellable = cancellable,
                    .counters = fk_counters_of (document) };
  player.playthrough = list_levels (document, &player.counters);
  fk_work_in_parallel (document, player.playthrough->n_levels, survey_level, &player);
  if (!g_cancellable_is_cancelled (cancellable))
    play (&player);
  if (g_cancellable_is_cancelled (cancellable))
    g_clear_pointer (&player.playthrough, fk_playthrough_free);
  return player.playthrough;
}

void
fk_playthrough_free (FkPlaythrough *self)
{
  for (FkPlayedLevel *level = self->levels; level < self->levels + self->n_levels; level++) {
    fk_survey_clear (&level->survey);
    g_array_unref (level->arrival.entrances);
    g_ptr_array_unref (level->outcomes);
  }
  g_free (self->levels);
  g_free (self);
}
