#include "check/memo.h"

FkCheckMemo *
fk_check_memo_new (void)
{
  FkCheckMemo *self = g_new0 (FkCheckMemo, 1);
  self->records = g_ptr_array_new_with_free_func (fk_record_unref);
  return self;
}

void
fk_check_memo_free (FkCheckMemo *self)
{
  g_clear_pointer (&self->exploration, fk_exploration_unref);
  g_clear_pointer (&self->playthrough, fk_playthrough_free);
  g_ptr_array_unref (self->records);
  g_free (self);
}

/* A record never changes, so its address stands for it. */
static guint64
hash_list (const FkChecker *checker, guint64 hash, FkKind kind, FkId level)
{
  const GPtrArray *list = fk_document_list (checker->document, kind, level);
  for (guint i = 0; i < list->len; i++) {
    g_ptr_array_add (checker->findings->memo->records, fk_record_ref (list->pdata[i]));
    hash = fk_hash_add (hash, GPOINTER_TO_SIZE (list->pdata[i]));
  }
  return hash;
}

/* Each snapshot has copies of the layers, so those go by their numbers and switches. */
static guint64
hash_layers (const FkChecker *checker, guint64 hash)
{
  const GPtrArray *layers = fk_document_list (checker->document, FK_KIND_LAYER, checker->level->record.id);
  for (guint i = 0; i < layers->len; i++)
    for (gsize k = 0; k < fk_layer_schema.n_fields; k++) {
      const FkField *field = &fk_layer_schema.fields[k];
      if (field->type == FK_FIELD_INT || field->type == FK_FIELD_BOOL || field->type == FK_FIELD_ENUM
          || field->type == FK_FIELD_REF)
        hash = fk_hash_add (hash, (guint32) FK_FIELD_VALUE (int, layers->pdata[i], field));
    }
  return hash;
}

static guint64
hash_records (const FkChecker *checker)
{
  guint64 hash = 0;
  for (FkKind kind = 0; kind < FK_N_KINDS; kind++)
    if (kind == FK_KIND_LAYER)
      hash = hash_layers (checker, hash);
    else
      hash = hash_list (checker, hash, kind, fk_schema_of (kind)->in_level ? checker->level->record.id : 0);
  return hash;
}

static guint64
hash_surfaces (const FkChecker *checker)
{
  return fk_surface_map_hash (checker->surfaces);
}

/* 0 unless the stack is animated or covers objects. */
static guint64
hash_dynamic_stack (FkDocument *document, const FkStacks *stacks, guint stack)
{
  const FkCell *cells = fk_stacks_cells (stacks, stack);
  for (guint i = 0; i < stacks->n_layers; i++) {
    const FkTile *tile =
        cells[i] != 0 ? fk_document_find (document, FK_KIND_TILE, fk_cell_tile (cells[i])) : NULL;
    if (tile != NULL && (tile->animation->len > 0 || fk_layer_cover (stacks->layers[i]) > 0))
      return fk_hash_add_bytes (0, cells, stacks->n_layers * sizeof *cells);
  }
  return 0;
}

static guint64
hash_dynamic_cells (const FkChecker *checker)
{
  guint64 hash = 1;
  for (const FkStacks *stacks = checker->surfaces->stacks; stacks != NULL; stacks = stacks->back) {
    g_autofree guint64 *of_stack = g_new (guint64, stacks->stacks->len);
    guint64 any = 0;
    for (guint stack = 0; stack < stacks->stacks->len; stack++)
      any |= of_stack[stack] = hash_dynamic_stack (checker->document, stacks, stack);
    hash = fk_hash_add (any != 0 ? fk_hash_add_cells (hash, stacks, of_stack) : hash, 0);
  }
  return hash;
}

static guint64
hash_inputs (FkChecker *self, FkReads reads, guint64 hash)
{
  static guint64 (*const hashers[]) (const FkChecker *) = { hash_surfaces, hash_records, hash_dynamic_cells };
  G_STATIC_ASSERT (G_N_ELEMENTS (hashers) == G_N_ELEMENTS (self->hashes));

  hash = fk_hash_add_pair (hash, (int) self->options->target->id, (int) self->level->record.id);
  hash = fk_hash_add_pair (hash, self->level->width, self->level->height);
  hash = hash_list (self, hash, FK_KIND_DISMISSAL, self->level->record.id);
  for (gsize i = 0; i < G_N_ELEMENTS (hashers); i++) {
    if (!(reads & 1U << i))
      continue;
    if (self->hashes[i] == 0)
      self->hashes[i] = hashers[i](self);
    hash = fk_hash_add (hash, self->hashes[i]);
  }
  return hash;
}

gboolean
fk_checker_reuse (FkChecker *self, FkCheck check, FkReads reads, guint64 more)
{
  /* Only a level in focus is checked again. */
  if (self->options->focus == 0)
    return FALSE;

  guint64 inputs = self->findings->memo->inputs[check] = hash_inputs (self, reads, more);
  if (self->previous == NULL || self->previous->memo->inputs[check] != inputs)
    return FALSE;

  const GArray *problems = self->previous->problems;
  for (guint i = 0; i < problems->len; i++)
    if (g_array_index (problems, FkProblem, i).check == check) {
      FkProblem copy = fk_problem_copy (&g_array_index (problems, FkProblem, i));
      g_array_append_val (self->problems, copy);
    }
  return TRUE;
}
