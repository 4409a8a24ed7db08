/* colours: whether the level fits the target's palette. The problem points at the colour that would be
 * least work to remove. */
#include "check/checker.h"
#include "model/colour/usage.h"

static FkPixel
least_used (const FkUsage *usage, gboolean in_back)
{
  FkPixel least = 0;
  guint64 fewest = G_MAXUINT64;
  for (int i = 0; i < FK_MAX_COLOURS; i++) {
    guint64 pixels = in_back ? usage->back[i] : usage->tiles[i] + usage->sprites[i];
    if (pixels > 0 && pixels <= fewest) {
      fewest = pixels;
      least = (FkPixel) i;
    }
  }
  return least;
}

static gboolean
sprite_has (const FkSprite *sprite, FkPixel colour)
{
  guint64 counts[FK_MAX_COLOURS] = { 0 };
  fk_usage_add_sprite (sprite, 1, counts);
  return counts[colour] > 0;
}

static gboolean
find_in_cells (const FkChecker *checker, const FkStacks *stacks, FkPixel colour, FkPoint *cell)
{
  guint64 counts[FK_MAX_COLOURS] = { 0 };
  for (guint stack = 0; stack < stacks->stacks->len && counts[colour] == 0; stack++) {
    fk_usage_add_stack (checker->document, stacks, stack, counts);
    *cell = fk_stacks_first_cell (stacks, stack);
  }
  return counts[colour] > 0;
}

static gboolean
find_in_objects (const FkChecker *checker, FkPixel colour, FkPoint *cell)
{
  g_autoptr (GHashTable) searched = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i <= checker->placements->len; i++) {
    FkResolved object = i < checker->placements->len
                            ? fk_resolve_placement (checker->document, checker->placements->pdata[i])
                            : checker->hero;
    *cell = fk_object_cell (&object);
    if (object.sprite != NULL && g_hash_table_add (searched, (gpointer) object.sprite)
        && sprite_has (object.sprite, colour))
      return TRUE;
  }
  return FALSE;
}

static void
report_excess (FkChecker *checker, const char *refusal)
{
  const FkPalette *palette = fk_document_find (checker->document, FK_KIND_PALETTE, checker->level->palette);
  FkUsage usage;
  fk_usage_count (checker->document, checker->surfaces->stacks, &usage);
  gboolean in_back = checker->fit.back_is_full;
  const FkStacks *stacks = in_back ? checker->surfaces->stacks->back : checker->surfaces->stacks;
  FkPixel colour = least_used (&usage, in_back);
  FkPoint cell = { 0 };
  gboolean is_placed =
      find_in_cells (checker, stacks, colour, &cell) || find_in_objects (checker, colour, &cell);
  fk_checker_report (checker, FK_CHECK_COLOURS, cell,
                     is_placed ? _ ("%s The least used is here: colour %d, #%06X.")
                               : _ ("%s The least used is in the level's game art: colour %d, #%06X."),
                     refusal, colour, fk_palette_colour (palette, colour));
}

void
fk_check_colours (FkChecker *checker)
{
  g_autoptr (FkNotices) notices = fk_notices_new ();
  g_autoptr (GError) error = NULL;
  checker->is_fitted = fk_fit_stacks (checker->document, checker->surfaces->stacks, checker->options->target,
                                      checker->options->reduce, &checker->fit, notices, &error);
  if (error != NULL)
    report_excess (checker, error->message);
  for (guint i = 0; i < notices->lines->len; i++)
    fk_checker_notice (checker, FK_CHECK_COLOURS, notices->lines->pdata[i]);
}
