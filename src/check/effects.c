/* copper-time, hidden-stars and too-many-effects, and the notices of effects that show otherwise than they
 * are set. */
#include "check/checker.h"
#include "model/colour/usage.h"

/* These are problems of a whole level. */
static const FkPoint corner = { 0, 0 };

void
fk_check_copper_time (FkChecker *checker)
{
  if (!checker->is_fitted || checker->options->own_engine)
    return;

  FkEffects effects = fk_checker_effects (checker);
  FkCopperLoad load = fk_effects_busiest_line (&effects);
  if (load.moves > effects.copper_moves)
    fk_checker_report (checker, FK_CHECK_COPPER_TIME, corner,
                       ngettext ("With the camera at y = %d, %d colour changes on line %d of the view. That "
                                 "takes %d copper moves, and the %s has time for %d. Remove a gradient, or "
                                 "move its stops so that fewer change on the same lines.",
                                 "With the camera at y = %d, %d colours change on line %d of the view. That "
                                 "takes %d copper moves, and the %s has time for %d. Remove a gradient, or "
                                 "move its stops so that fewer change on the same lines.",
                                 (gulong) load.n_changes),
                       load.camera_y, load.n_changes, load.line, load.moves, effects.target->title,
                       effects.copper_moves);
}

/* In the rearmost playfield. */
static gboolean
shows_entry_0 (const FkChecker *checker)
{
  const FkFit *fit = &checker->fit;
  const FkStacks *stacks = fit->parallax ? checker->surfaces->stacks->back : checker->surfaces->stacks;
  guint64 counts[FK_MAX_COLOURS] = { 0 };
  counts[checker->level->backdrop] = fk_level_is_smaller_than_view (checker->level, checker->options->target);
  for (guint stack = 0; stack < stacks->stacks->len; stack++)
    fk_usage_add_stack (checker->document, stacks, stack, counts);

  for (int i = 0; i < FK_MAX_COLOURS; i++)
    if (counts[i] > 0 && (fit->parallax ? fit->back_index : fit->index)[i] == 0)
      return TRUE;
  return FALSE;
}

static void
check_counts (FkChecker *checker)
{
  int n_cycles = checker->fit.n_cycles + checker->fit.n_cycles_left_out;
  if (n_cycles > FK_MAX_FIT_CYCLES)
    fk_checker_report (checker, FK_CHECK_TOO_MANY_EFFECTS, corner,
                       _ ("The level has %d cycling ranges of colours, and the engine turns the first %d. "
                          "Remove or join some in its palette."),
                       n_cycles, FK_MAX_FIT_CYCLES);

  guint n_gradients = checker->level->gradients->len;
  if (n_gradients > FK_MAX_GRADIENTS && fk_checker_effects (checker).n_gradients > 0)
    fk_checker_report (checker, FK_CHECK_TOO_MANY_EFFECTS, corner,
                       _ ("The level has %u gradients, and the engine shows the first %d. Remove some."),
                       n_gradients, FK_MAX_GRADIENTS);
}

void
fk_check_effects (FkChecker *checker)
{
  if (!checker->is_fitted || checker->options->own_engine)
    return;

  check_counts (checker);
  if (fk_checker_effects (checker).n_stars > 0 && !shows_entry_0 (checker))
    fk_checker_report (checker, FK_CHECK_HIDDEN_STARS, corner, "%s",
                       checker->fit.parallax
                           ? _ ("Stars show only on the backdrop, and the parallax layers cover all of it. "
                                "Leave gaps in them.")
                           : _ ("Stars show only on colour 0, and the level shows none. Make it the backdrop "
                                "and leave gaps in the layers, or paint the sky in it."));

  g_autoptr (FkNotices) notices = fk_notices_new ();
  fk_effects_notify (checker->document, checker->level, checker->options->target, &checker->fit, notices);
  for (guint i = 0; i < notices->lines->len; i++)
    fk_checker_notice (checker, FK_CHECK_EFFECTS, notices->lines->pdata[i]);
}
