#include <glib/gi18n.h>

#include "pack/game-private.h"
#include "pack/section.h"

gboolean
fk_project_has_counters (FkDocument *document)
{
  const FkProject *project = fk_document_project (document);
  return project->starts == FK_STARTS_AS_GAME || project->counters->len > 0
         || fk_project_has_rules (document);
}

static FkRunTable
run_table_new (gsize item_size)
{
  return (FkRunTable){ g_array_new (FALSE, TRUE, (guint) item_size),
                       g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                              NULL) };
}

guint
fk_run_table_intern (FkRunTable *table, gconstpointer items, guint count)
{
  g_autoptr (GBytes) run = g_bytes_new (items, (gsize) count * g_array_get_element_size (table->items));
  gpointer start = NULL;
  if (!g_hash_table_lookup_extended (table->starts, run, NULL, &start)) {
    start = GUINT_TO_POINTER (table->items->len);
    g_hash_table_insert (table->starts, g_steal_pointer (&run), start);
    g_array_append_vals (table->items, items, count);
  }
  return GPOINTER_TO_UINT (start);
}

guint
fk_game_tables_add_text (FkGameTables *self, const char *text)
{
  return fk_run_table_intern (&self->texts, text, (guint) strlen (text) + 1);
}

int
fk_game_number_of (const FkGameScope *scope, FkKind kind, FkId id)
{
  gconstpointer record = fk_document_find (scope->document, kind, id);
  if (record == NULL)
    return -1;
  if (kind == FK_KIND_TILE)
    return fk_bank_code_of (scope->bank, id);
  if (kind == FK_KIND_LEVEL && scope->is_alone)
    return record == scope->level ? 0 : -1;
  return (int) fk_document_index_of (scope->document, record);
}

FkPoint
fk_game_tables_value (const FkGameTables *self, const FkResolved *object, const FkParameter *parameter)
{
  const FkGameScope *scope = &self->scope;
  FkPoint value = fk_resolved_value (object, parameter);
  FkKind kind = fk_parameter_refers_to (parameter->kind);
  if (parameter->kind == FK_PARAMETER_TEXT)
    return (FkPoint){ (int) fk_game_tables_add_text ((FkGameTables *) self,
                                                     fk_resolved_text (object, parameter)) };
  if (kind != FK_KIND_PLACEMENT)
    return kind != FK_N_KINDS ? (FkPoint){ fk_game_number_of (scope, kind, (FkId) value.x) } : value;

  const FkRecord *linked = fk_document_find (scope->document, kind, (FkId) value.x);
  int index = fk_game_number_of (scope, kind, (FkId) value.x);
  if (parameter->kind == FK_PARAMETER_LINK)
    return (FkPoint){ linked != NULL && linked->level == scope->level->record.id ? index : -1 };
  int level = linked != NULL ? fk_game_number_of (scope, FK_KIND_LEVEL, linked->level) : -1;
  return (FkPoint){ level, level >= 0 ? index : -1 };
}

static void
add_counters (FkGameTables *self)
{
  FkCounters counters = fk_counters_of (self->scope.document);
  for (const FkCounter *counter = counters.all; counter < counters.all + counters.n; counter++) {
    g_autofree char *label = fk_text_for_font (counter->label);
    FkPackCounter packed = {
      .start = fk_be32 ((guint32) counter->start),
      .most = fk_be32 ((guint32) counter->most),
      .lasts = fk_be16 ((guint) counter->lasts),
      .shown = fk_be16 ((guint) counter->shown),
      .name = fk_be16 (fk_game_tables_add_text (self, counter->name)),
      .label = fk_be16 (fk_game_tables_add_text (self, self->scope.view_width > 0 ? label : counter->label)),
      .digits = fk_be16 ((guint) counter->digits),
      .column = fk_be16 ((guint) counter->column),
      .y = fk_be16 ((guint) counter->y),
    };
    g_array_append_val (self->counters, packed);
  }
}

/* Returns whether it has such a parameter. */
static gboolean
add_texts_of (FkGameTables *self, FkResolved object)
{
  gboolean has_one = FALSE;
  for (guint i = 0; i < object.type->parameters->len; i++) {
    const FkParameter *parameter = fk_list_item (object.type->parameters, i);
    if (parameter->kind == FK_PARAMETER_TEXT) {
      fk_game_tables_add_text (self, fk_resolved_text (&object, parameter));
      has_one = TRUE;
    }
  }
  return has_one;
}

static void
add_parameters_texts (FkGameTables *self, const GPtrArray *placements)
{
  FkDocument *document = self->scope.document;
  const GPtrArray *types = fk_document_list (document, FK_KIND_OBJECT_TYPE, 0);
  gboolean any_has_one = FALSE;
  for (guint i = 0; i < types->len; i++)
    any_has_one |= add_texts_of (self, (FkResolved){ .type = types->pdata[i] });
  for (guint i = 0; any_has_one && i < placements->len; i++)
    add_texts_of (self, fk_resolve_placement (document, placements->pdata[i]));
}

static void
add_names (FkGameTables *self, const GPtrArray *placements)
{
  for (guint i = 0; i < placements->len; i++) {
    const char *name = ((const FkPlacement *) placements->pdata[i])->name;
    if (*name != '\0')
      g_array_append_vals (self->names,
                           &(FkPackName){ fk_be32 (i), fk_be32 (fk_game_tables_add_text (self, name)) }, 1);
  }
}

static void
add_switches (FkGameTables *self)
{
  const FkBakedMap *map = fk_bank_map_of (self->scope.bank, self->scope.level);
  guint width = (guint) map->level->width;
  for (guint i = 0; i < map->other_states->len; i++) {
    const FkOtherState *cell = fk_list_item (map->other_states, i);
    FkPackSwitch packed = { .column = fk_be16 (cell->place % width),
                            .row = fk_be16 (cell->place / width),
                            .code = fk_be16 (map->codes[cell->place]),
                            .other_code = fk_be16 (map->stack_codes[cell->stack]) };
    if (map->codes[cell->place] != map->stack_codes[cell->stack])
      g_array_append_val (self->switches, packed);
  }
}

/* Names come later, since only they are not found by a word. */
static gboolean
fits_words (const FkGameTables *self, GError **error)
{
  const char *name = self->scope.level->name;
  if (self->texts.items->len > G_MAXUINT16)
    return fk_fail (error, FK_ERROR_LIMIT,
                    _ ("The texts of level \"%s\" take more than 64 KB. Shorten them, or split the level."),
                    name);
  return MAX (self->rules.items->len, MAX (self->conditions.items->len, self->actions.items->len)) < FK_NONE
         || fk_fail (
             error, FK_ERROR_LIMIT,
             _ ("Level \"%s\" has more than 65,534 rules, conditions or actions. Remove some, or split "
                "the level."),
             name);
}

FkGameTables *
fk_game_tables_new (const FkGameScope *scope, GError **error)
{
  g_autoptr (FkGameTables) self = g_new (FkGameTables, 1);
  gboolean is_game = fk_document_project (scope->document)->starts == FK_STARTS_AS_GAME;
  *self = (FkGameTables){
    .scope = *scope,
    .record = { .flags = fk_be16 (is_game ? FK_GAME_WITHOUT_VIEWER : 0), .level_rules = fk_be16 (FK_NONE) },
    .rules = run_table_new (sizeof (FkPackRule)),
    .conditions = run_table_new (sizeof (FkPackCondition)),
    .actions = run_table_new (sizeof (FkPackAction)),
    .texts = run_table_new (1),
    .counters = FK_ARRAY_OF (FkPackCounter),
    .objects = FK_ARRAY_OF (FkPackObjectRules),
    .tiles = FK_ARRAY_OF (FkBe16),
    .listeners = FK_ARRAY_OF (FkBe32),
    .switches = FK_ARRAY_OF (FkPackSwitch),
    .names = FK_ARRAY_OF (FkPackName),
  };

  const GPtrArray *placements =
      fk_document_list (scope->document, FK_KIND_PLACEMENT, scope->level->record.id);
  fk_game_tables_add_text (self, "");
  add_parameters_texts (self, placements);
  if (scope->has_counters) {
    add_counters (self);
    fk_pack_rules (self);
    add_switches (self);
  }
  if (!fits_words (self, error))
    return NULL;
  add_names (self, placements);
  return g_steal_pointer (&self);
}

void
fk_game_tables_free (FkGameTables *self)
{
  FkRunTable *runs[] = { &self->rules, &self->conditions, &self->actions, &self->texts };
  GArray *arrays[] = { self->counters,  self->objects,  self->tiles,
                       self->listeners, self->switches, self->names };
  for (gsize i = 0; i < G_N_ELEMENTS (runs); i++) {
    g_array_unref (runs[i]->items);
    g_hash_table_unref (runs[i]->starts);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (arrays); i++)
    g_array_unref (arrays[i]);
  g_free (self);
}

/* Counters have names, so the empty text is all that a level without any has. */
gboolean
fk_game_tables_are_empty (const FkGameTables *self)
{
  return self->texts.items->len == 1;
}

gboolean
fk_game_tables_need_running (const FkGameTables *self, guint index)
{
  guint first = index < self->objects->len
                    ? fk_u16 (g_array_index (self->objects, FkPackObjectRules, index).first_rule)
                    : FK_NONE;
  return first != FK_NONE
         && fk_u16 (g_array_index (self->rules.items, FkPackRule, first).events)
                & ~(FK_EVENT_BIT (FK_WHEN_START) | FK_EVENT_BIT (FK_WHEN_REACHES));
}

void
fk_game_tables_write (const FkGameTables *self, GByteArray *section)
{
  guint start = section->len;
  FkPackGame record = self->record;
  fk_section_grow (section, sizeof record);
  record.counters = fk_section_add_array (section, self->counters);
  record.rules = fk_section_add_array (section, self->rules.items);
  record.conditions = fk_section_add_array (section, self->conditions.items);
  record.actions = fk_section_add_array (section, self->actions.items);
  record.objects = fk_section_add_array (section, self->objects);
  record.tiles = fk_section_add_array (section, self->tiles);
  record.listeners = fk_section_add_array (section, self->listeners);
  record.switches = fk_section_add_array (section, self->switches);
  record.names = fk_section_add_array (section, self->names);
  record.texts = fk_section_add_array (section, self->texts.items);
  memcpy (section->data + start, &record, sizeof record);
}
