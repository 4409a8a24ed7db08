#include "pack/banks.h"

#include <glib/gi18n.h>

#include "model/effects.h"
#include "pack/level-sprites.h"
#include "pack/sharing.h"

typedef struct {
  FkDocument *document;
  const FkPackOptions *options;
  FkNotices *notices;
  FkBanks *banks;
  GPtrArray *stacks; /* FkStacks, of each level */
} Sorter;

static FkBakedLevel *
level_at (const Sorter *self, guint index)
{
  return &g_array_index (self->banks->levels, FkBakedLevel, index);
}

static gboolean
add_level_alone (Sorter *self, const FkLevel *level, GError **error)
{
  const FkTarget *target = self->options->target;
  FkBakedLevel baked = { level, .bank = self->banks->banks->len };
  FkStacks *stacks = fk_stacks_for_target (self->document, level, target);
  g_ptr_array_add (self->stacks, stacks);
  if (!fk_fit_stacks (self->document, stacks, target, self->options->reduce, &baked.fit, self->notices,
                      error))
    return FALSE;
  fk_effects_notify (self->document, level, target, &baked.fit, self->notices);

  g_autoptr (GPtrArray) alone = g_ptr_array_new ();
  g_ptr_array_add (alone, stacks);
  FkBank *bank = fk_bake_stacks (self->document, alone, target, &baked.fit, FK_BAKE_DENSE, error);
  if (bank == NULL)
    return FALSE;
  baked.sprites = fk_level_sprite_needs (self->document, level);
  g_ptr_array_add (self->banks->banks, bank);
  g_array_append_val (self->banks->levels, baked);
  return TRUE;
}

/* Gives the next bank to the level `first` and to those that share with it. `alone` has their own. */
static gboolean
add_shared_bank (Sorter *self, const guint *shares_with, guint first, GPtrArray *alone, GError **error)
{
  g_autoptr (GPtrArray) members = g_ptr_array_new ();
  for (guint i = first; i < self->stacks->len; i++)
    if (shares_with[i] == first) {
      level_at (self, i)->bank = self->banks->banks->len;
      g_ptr_array_add (members, self->stacks->pdata[i]);
    }
  FkBank *bank = members->len == 1 ? g_steal_pointer (&alone->pdata[first])
                                   : fk_bake_stacks (self->document, members, self->options->target,
                                                     &level_at (self, first)->fit, FK_BAKE_DENSE, error);
  g_ptr_array_add (self->banks->banks, bank);
  return bank != NULL;
}

static void
free_bank (gpointer bank)
{
  if (bank != NULL)
    fk_bank_free (bank);
}

static gboolean
share_banks (Sorter *self, GError **error)
{
  g_autofree guint *shares_with =
      fk_sharing_choose (self->document, self->options->target, self->banks, self->notices);
  g_autoptr (GPtrArray) alone = self->banks->banks;
  self->banks->banks = g_ptr_array_new_with_free_func (free_bank);
  for (guint i = 0; i < alone->len; i++)
    if (shares_with[i] == i && !add_shared_bank (self, shares_with, i, alone, error))
      return FALSE;
  return TRUE;
}

static gboolean
levels_share_a_named_wall (const Sorter *self)
{
  for (guint i = 0; i < self->banks->levels->len; i++)
    if (level_at (self, i)->level->listed_only
        || !fk_fits_number_alike (&level_at (self, i)->fit, &level_at (self, 0)->fit))
      return FALSE;
  const GPtrArray *tiles = fk_document_list (self->document, FK_KIND_TILE, 0);
  for (guint i = 0; i < tiles->len; i++) {
    const FkTile *tile = tiles->pdata[i];
    if (*tile->name != '\0' && fk_surface_blocks ((FkSurface) tile->surface))
      return TRUE;
  }
  return FALSE;
}

/* A game may know a named tile by one code in all levels, if they number their colours alike. Those that
 * block come first among the tiles that do, which must then start at one code. */
static void
align_named_tiles (const Sorter *self)
{
  const GPtrArray *banks = self->banks->banks;
  guint first_blocking = 0;
  guint most_blocking = 0;
  for (guint i = 0; i < banks->len; i++) {
    const FkBank *bank = banks->pdata[i];
    first_blocking = MAX (first_blocking, bank->first_blocking);
    most_blocking = MAX (most_blocking, bank->tiles->len - bank->first_blocking);
  }
  if (first_blocking + most_blocking <= FK_MAX_CODES && levels_share_a_named_wall (self))
    for (guint i = 0; i < banks->len; i++)
      fk_bank_raise_first_blocking (banks->pdata[i], first_blocking);
}

FkBanks *
fk_banks_new (FkDocument *document, const FkPackOptions *options, FkNotices *notices, GError **error)
{
  g_autoptr (FkBanks) banks = g_new (FkBanks, 1);
  banks->levels = g_array_new (FALSE, FALSE, sizeof (FkBakedLevel));
  banks->banks = g_ptr_array_new_with_free_func (free_bank);
  g_autoptr (GPtrArray) stacks = g_ptr_array_new_with_free_func ((GDestroyNotify) fk_stacks_free);
  Sorter sorter = {
    .document = document, .options = options, .notices = notices, .banks = banks, .stacks = stacks
  };

  const GPtrArray *levels = fk_document_list (document, FK_KIND_LEVEL, 0);
  for (guint i = 0; i < levels->len; i++) {
    const FkLevel *level = levels->pdata[i];
    if ((options->level == 0 || level->record.id == options->level)
        && !add_level_alone (&sorter, level, error))
      return NULL;
  }
  if (stacks->len == 0) {
    fk_fail (error, FK_ERROR_NOT_FOUND, _ ("The project has no level. Add one first."));
    return NULL;
  }
  if (stacks->len > 1) {
    if (!share_banks (&sorter, error))
      return NULL;
    align_named_tiles (&sorter);
  }
  return g_steal_pointer (&banks);
}

void
fk_banks_free (FkBanks *banks)
{
  for (guint i = 0; i < banks->levels->len; i++)
    g_free (g_array_index (banks->levels, FkBakedLevel, i).sprites);
  g_ptr_array_unref (banks->banks);
  g_array_unref (banks->levels);
  g_free (banks);
}
