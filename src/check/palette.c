/* palette-order. Plotters work on the bits of fitted indices, so their order is judged as the
 * target has it. */
#include "check/checker.h"
#include "model/colour/usage.h"

enum {
  WHITE_BITS = 0xc0c0c0, /* every channel at three quarters or more */
  DARK_LUMA = 255000 / 4,
  ICE_GROUP = 4,
};

/* Each of these returns what the palette lacks and how to mend it, or NULL. */
typedef char *(*OrderTest) (const FkFit *fit, const FkUsage *usage);

static int
luma_of (const FkFit *fit, int index)
{
  return fk_colour_luma (fit->colours[index]);
}

static int
last_plotted (const FkFit *fit)
{
  return (fit->half_brite ? FK_HALF_BRITE : 1 << fit->planes) - 1;
}

static char *
test_white (const FkFit *fit, const FkUsage *usage)
{
  int last = last_plotted (fit);
  if ((fit->colours[last] & WHITE_BITS) == WHITE_BITS)
    return NULL;
  return g_strdup_printf (
      _ ("The white plotter draws in colour %d, which is #%06X. Move white to that entry."), last,
      fit->colours[last]);
}

static gboolean
is_icy (FkColour colour)
{
  guint red = colour >> 16;
  guint green = colour >> 8 & 0xff;
  guint blue = colour & 0xff;
  return (blue > red && blue >= green) || (colour & WHITE_BITS) == WHITE_BITS;
}

static char *
test_ice (const FkFit *fit, const FkUsage *usage)
{
  int last = last_plotted (fit);
  int first = MAX (last + 1 - ICE_GROUP, 0);
  for (int i = first; i <= last; i++)
    if (!is_icy (fit->colours[i]) || (i > first && luma_of (fit, i) < luma_of (fit, i - 1)))
      return g_strdup_printf (
          _ ("The ice plotter draws in colours %d to %d. Put blues there, from dark to light."), first, last);

  for (int a = 0; a < FK_MAX_COLOURS; a++)
    for (int b = 0; b < FK_MAX_COLOURS && usage->sprites[a] > 0; b++) {
      int dark = fit->index[a];
      int light = fit->index[b];
      if (usage->sprites[b] > 0 && dark < light && dark / ICE_GROUP == light / ICE_GROUP
          && luma_of (fit, dark) > luma_of (fit, light))
        return g_strdup_printf (_ ("The ice plotter needs groups of four colours from dark to light, "
                                   "and colour %d is lighter than %d. Swap them."),
                                dark, light);
    }
  return NULL;
}

static char *
test_shadow (const FkFit *fit, const FkUsage *usage)
{
  for (int i = 0; i < FK_MAX_COLOURS && !fit->half_brite; i++) {
    int lit = fit->index[i];
    if (usage->tiles[i] > 0 && fit->parallax && lit == 1)
      return g_strdup (_ ("A shadow turns colour 1 into 0, which lets the parallax layers show through. "
                          "Keep colour 1 out of the tiles in front."));
    if (usage->tiles[i] > 0 && luma_of (fit, lit & ~1) > luma_of (fit, lit))
      return g_strdup_printf (_ ("A shadow turns colour %d into %d, which is lighter. "
                                 "Order the palette in pairs, the darker first."),
                              lit, lit & ~1);
  }
  return NULL;
}

static char *
test_flicker_shadow (const FkFit *fit, const FkUsage *usage)
{
  if (fit->parallax)
    return g_strdup (_ ("A flickering shadow is drawn in colour 0, which lets the parallax layers show "
                        "through. Use another plotter."));
  if (luma_of (fit, 0) <= DARK_LUMA)
    return NULL;
  return g_strdup_printf (_ ("A flickering shadow is drawn in colour 0, which is #%06X. "
                             "Move a dark colour to that entry."),
                          fit->colours[0]);
}

static const OrderTest tests[FK_N_PLOTTERS] = {
  [FK_PLOTTER_WHITE] = test_white,
  [FK_PLOTTER_ICE] = test_ice,
  [FK_PLOTTER_SHADOW] = test_shadow,
  [FK_PLOTTER_FLICKER_SHADOW] = test_flicker_shadow,
};

static void
note_user (FkResolved *users, FkPlotter plotter, const FkResolved *object)
{
  if (plotter == FK_PLOTTER_SPOT_SHADOW)
    plotter = FK_PLOTTER_SHADOW;
  if (object->sprite != NULL && users[plotter].sprite == NULL)
    users[plotter] = *object;
}

/* The first object to use each plotter. A hero flashes white at an enemy's touch, and may freeze it.
 * What survives a hit flashes too. */
static void
find_users (const FkChecker *checker, FkResolved *users)
{
  for (guint i = 0; i < checker->placements->len; i++) {
    FkResolved object = fk_resolve_placement (checker->document, checker->placements->pdata[i]);
    note_user (users, object.plotter, &object);
    if (object.type->casts_shadow)
      note_user (users, FK_PLOTTER_SHADOW, &object);
    if (object.type->touch == FK_TOUCH_ENEMY && checker->hero.sprite != NULL) {
      note_user (users, FK_PLOTTER_WHITE, &checker->hero);
      if (fk_motion_value (&checker->hero, "fire_mode") == FK_WEAPON_FREEZING)
        note_user (users, FK_PLOTTER_ICE, &object);
    }
    if (object.type->hit_points > 1)
      note_user (users, FK_PLOTTER_WHITE, &object);
  }
}

/* In the playfield that objects are drawn in. */
static gboolean
is_renumbered (const FkFit *fit, const FkUsage *usage)
{
  for (int i = 0; i < FK_MAX_COLOURS; i++)
    if (usage->tiles[i] + usage->sprites[i] > 0 && fit->index[i] != i)
      return TRUE;
  return FALSE;
}

void
fk_check_palette_order (FkChecker *checker)
{
  if (!checker->is_fitted)
    return;

  FkResolved users[FK_N_PLOTTERS] = { 0 };
  FkUsage usage;
  find_users (checker, users);
  fk_usage_count (checker->document, checker->surfaces->stacks, &usage);

  for (FkPlotter plotter = 0; plotter < FK_N_PLOTTERS; plotter++) {
    g_autofree char *lack = users[plotter].sprite != NULL && tests[plotter] != NULL
                                ? tests[plotter](&checker->fit, &usage)
                                : NULL;
    if (lack == NULL)
      continue;
    if (!is_renumbered (&checker->fit, &usage))
      fk_checker_report_object (checker, FK_CHECK_PALETTE_ORDER, &users[plotter], "%s", lack);
    else
      fk_checker_report_object (checker, FK_CHECK_PALETTE_ORDER, &users[plotter],
                                _ ("%s The colours were renumbered for the %s: use only %d to %d, "
                                   "and they keep your order."),
                                lack, checker->options->target->title, checker->fit.parallax ? 1 : 0,
                                last_plotted (&checker->fit));
  }
}
