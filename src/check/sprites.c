/* sprite-colours and sprite-crowd: objects that prefer hardware sprites, and are left to the blitter. */
#include "check/checker.h"

typedef struct {
  FkResolved object;
  gboolean is_reported;
} Candidate;

static char *
describe_stray_colour (const FkFit *fit, const char *name, int colour)
{
  int entry = fit->index[colour];
  gboolean has_own_entries = fit->planes > FK_SPRITE_PLANES;
  if (!has_own_entries && entry != 0)
    return g_strdup_printf (
        _ ("\"%s\" prefers hardware sprites, but its colour %d cycles or has a gradient, so the "
           "blitter draws it. Draw it in steady colours."),
        name, colour);
  int first = has_own_entries ? FK_FIRST_SPRITE_COLOUR : 1;
  int last = has_own_entries ? FK_LAST_SPRITE_COLOUR : fit->n_colours - 1;
  if (entry != colour)
    return g_strdup_printf (
        _ ("\"%s\" prefers hardware sprites, but its colour %d is renumbered to %d, so the "
           "blitter draws it. It needs entries %d to %d."),
        name, colour, entry, first, last);
  return g_strdup_printf (_ ("\"%s\" prefers hardware sprites, but has colour %d, so the blitter draws it. "
                             "Draw it in colours %d to %d."),
                          name, colour, first, last);
}

/* Why hardware sprites cannot show it, and how to mend that; or NULL. */
static char *
find_obstacle (const FkFit *fit, const FkResolved *object)
{
  const char *name = object->type->name;
  FkSpriteFit sprite = fk_sprite_fit_hardware (object->sprite, fit, fit->sprite_entries);
  if (fit->parallax)
    return g_strdup_printf (_ ("\"%s\" prefers hardware sprites, but a level with parallax leaves it to the "
                               "blitter. Give up one of the two."),
                            name);
  if (sprite.width > FK_TILE_SIZE)
    return g_strdup_printf (_ ("\"%s\" prefers hardware sprites, but has a frame %d pixels wide, so the "
                               "blitter draws it. Keep its frames to 16."),
                            name, sprite.width);
  if (fit->planes < FK_SPRITE_PLANES)
    return g_strdup_printf (
        _ ("\"%s\" prefers hardware sprites, but the level has fewer than four planes, so "
           "the blitter draws it. Give the level four."),
        name);
  return sprite.stray_colour >= 0 ? describe_stray_colour (fit, name, sprite.stray_colour) : NULL;
}

/* Each sprite is judged and reported once. */
static void
consider (FkChecker *checker, FkResolved object, GHashTable *suits, GArray *candidates)
{
  if (object.sprite == NULL || !object.type->prefers_hardware)
    return;
  if (!g_hash_table_contains (suits, object.sprite)) {
    g_autofree char *obstacle = find_obstacle (&checker->fit, &object);
    if (obstacle != NULL)
      fk_checker_report_object (checker, FK_CHECK_SPRITE_COLOURS, &object, "%s", obstacle);
    g_hash_table_insert (suits, (gpointer) object.sprite, GINT_TO_POINTER (obstacle == NULL));
  }
  if (g_hash_table_lookup (suits, object.sprite) && object.plotter == FK_PLOTTER_NORMAL
      && !fk_object_is_source (&object))
    g_array_append_vals (candidates, &(Candidate){ object }, 1);
}

static int
compare_tops (gconstpointer a, gconstpointer b)
{
  return ((const Candidate *) a)->object.box.y - ((const Candidate *) b)->object.box.y;
}

static int
compare_lefts (gconstpointer a, gconstpointer b)
{
  return (*(Candidate *const *) a)->object.box.x - (*(Candidate *const *) b)->object.box.x;
}

/* A crowd that shares an object with one that was reported is part of that. */
static void
report_crowds_on_line (FkChecker *checker, const FkEffects *effects, GPtrArray *on_line)
{
  guint too_many = (guint) effects->n_pairs + 1;
  g_ptr_array_sort (on_line, compare_lefts);
  for (guint first = 0; first + too_many <= on_line->len; first++) {
    Candidate **crowd = (Candidate **) on_line->pdata + first;
    FkArea leftmost = crowd[0]->object.box;
    if (crowd[too_many - 1]->object.box.x - (leftmost.x + leftmost.width - 1) >= effects->view.width)
      continue;

    gboolean is_known = FALSE;
    for (guint i = 0; i < too_many; i++) {
      is_known |= crowd[i]->is_reported;
      crowd[i]->is_reported = TRUE;
    }
    if (!is_known)
      fk_checker_report_object (checker, FK_CHECK_SPRITE_CROWD, &crowd[0]->object,
                                _ ("More than %d objects that prefer hardware sprites share lines with "
                                   "\"%s\" in one view, itself included, so the blitter draws the rest. "
                                   "Move some up or down."),
                                effects->n_pairs, fk_object_name (&crowd[0]->object));
  }
}

/* A pair is busy for one more line after its object. */
static void
drop_those_above (GPtrArray *on_line, int line)
{
  for (guint i = on_line->len; i-- > 0;) {
    FkArea box = ((const Candidate *) on_line->pdata[i])->object.box;
    if (box.y + box.height < line)
      g_ptr_array_remove_index_fast (on_line, i);
  }
}

static void
report_crowds (FkChecker *checker, const FkEffects *effects, GArray *candidates)
{
  g_autoptr (GPtrArray) on_line = g_ptr_array_new ();
  g_array_sort (candidates, compare_tops);
  for (guint i = 0; i < candidates->len; i++) {
    Candidate *candidate = &g_array_index (candidates, Candidate, i);
    g_ptr_array_add (on_line, candidate);
    if (i + 1 < candidates->len && compare_tops (candidate, candidate + 1) == 0)
      continue;
    drop_those_above (on_line, candidate->object.box.y);
    report_crowds_on_line (checker, effects, on_line);
  }
}

void
fk_check_hardware_sprites (FkChecker *checker)
{
  if (!checker->is_fitted || !checker->options->target->has_sprites || checker->options->own_engine)
    return;

  FkEffects effects = fk_checker_effects (checker);
  g_autoptr (GHashTable) suits = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  consider (checker, checker->hero, suits, candidates);
  for (guint i = 0; i < checker->placements->len; i++) {
    FkResolved object = fk_resolve_placement (checker->document, checker->placements->pdata[i]);
    if (!fk_motion_of (&object)->is_hero)
      consider (checker, object, suits, candidates);
  }
  report_crowds (checker, &effects, candidates);
}
