/* surface-art, and surfaces that name a profile which is gone. Both are faults of a tile, so each is
 * reported once, however many cells have it. */
#include <stdlib.h>

#include "check/checker.h"
#include "model/render/outline.h"
#include "model/render/surface-names.h"

/* In pixels, over the whole tile. Blocks are often drawn rounded, and platforms narrow. */
enum { SLOPE_TOLERANCE = 3 * FK_TILE_SIZE, BOX_TOLERANCE = 6 * FK_TILE_SIZE };

/* A tile that gives some cells their surface. */
typedef struct {
  const FkTile *tile;
  FkPoint cell;
  gboolean shares_cell; /* with other art, somewhere */
  gboolean is_inexact;  /* somewhere, under its flips */
  FkPoint inexact_cell;
} Use;

static const FkTile *
tile_of (const FkChecker *checker, FkCell cell)
{
  return fk_document_find (checker->document, FK_KIND_TILE, fk_cell_tile (cell));
}

static void
note_stack (FkChecker *checker, guint stack, FkPoint cell, GPtrArray *uses, GHashTable *use_of_tile)
{
  const FkStacks *stacks = checker->surfaces->stacks;
  const FkCell *cells = fk_stacks_cells (stacks, stack);
  FkCell giver = 0;
  guint n_cells = 0;
  for (guint i = 0; i < stacks->n_layers; i++) {
    n_cells += cells[i] != 0;
    if (cells[i] != 0 && fk_layer_has_surfaces (stacks->layers[i])
        && fk_surface_blocks ((FkSurface) tile_of (checker, cells[i])->surface))
      giver = cells[i];
  }
  if (giver == 0)
    return;

  const FkTile *tile = tile_of (checker, giver);
  Use *use = g_hash_table_lookup (use_of_tile, tile);
  if (use == NULL) {
    use = g_memdup2 (&(Use){ tile, cell }, sizeof (Use));
    g_hash_table_insert (use_of_tile, (gpointer) tile, use);
    g_ptr_array_add (uses, use);
  }
  use->shares_cell |= n_cells > 1;

  gboolean exact = TRUE;
  fk_surface_flip (&checker->surfaces->profiles, (FkSurface) tile->surface, fk_cell_flips (giver), &exact);
  if (!exact && !use->is_inexact) {
    use->is_inexact = TRUE;
    use->inexact_cell = cell;
  }
}

/* Dismissed cells come first, so that those are where their tiles are reported. */
static GPtrArray *
find_uses (FkChecker *checker)
{
  const FkStacks *stacks = checker->surfaces->stacks;
  GPtrArray *uses = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) use_of_tile = g_hash_table_new (NULL, NULL);

  const GPtrArray *dismissals =
      fk_document_list (checker->document, FK_KIND_DISMISSAL, checker->level->record.id);
  for (guint i = 0; i < dismissals->len; i++) {
    const FkDismissal *dismissal = dismissals->pdata[i];
    FkPoint cell = { dismissal->x, dismissal->y };
    if (fk_checker_is_dismissed (checker, FK_CHECK_SURFACE_ART, cell)
        && fk_surface_map_has_cell (checker->surfaces, cell.x, cell.y))
      note_stack (checker, fk_stacks_at (stacks, cell.y * checker->level->width + cell.x), cell, uses,
                  use_of_tile);
  }
  for (guint stack = 0; stack < stacks->stacks->len; stack++)
    note_stack (checker, stack, fk_stacks_first_cell (stacks, stack), uses, use_of_tile);
  return uses;
}

static char *
name_of_tile (const FkTile *tile)
{
  return *tile->name != '\0' ? g_strdup_printf ("%u \"%s\"", tile->record.id, tile->name)
                             : g_strdup_printf ("%u", tile->record.id);
}

void
fk_check_profiles (FkChecker *checker)
{
  g_autoptr (GPtrArray) uses = find_uses (checker);
  for (guint i = 0; i < uses->len; i++) {
    const Use *use = uses->pdata[i];
    FkSurface surface = (FkSurface) use->tile->surface;
    if (!fk_surface_is_profile (surface) || fk_profile_find (checker->document, fk_surface_profile (surface)))
      continue;
    g_autofree char *name = name_of_tile (use->tile);
    fk_checker_report (checker, FK_CHECK_BROKEN_LINK, use->cell,
                       _ ("Tile %s has profile %d as its surface, and there is no such profile. "
                          "Draw the profile, or give the tile another surface."),
                       name, fk_surface_profile (surface));
  }
}

/* How high the art reaches in a column, seen from the open side of this surface. */
static int
height_of_art (const FkOutline *art, FkSurface surface, int x)
{
  int height = FK_TILE_SIZE;
  while (height > 0 && !fk_outline_get (art, x, fk_surface_row (surface, height)))
    height--;
  return height;
}

/* Only the edges count, so that art may be thin or have holes. */
static int
distance_to_edges (const FkProfiles *profiles, FkSurface surface, const FkOutline *art)
{
  int pixels = 0;
  for (int x = 0; x < FK_TILE_SIZE; x++)
    if (fk_surface_is_slope (surface)) {
      pixels += abs (height_of_art (art, surface, x) - fk_surface_height (profiles, surface, x));
    } else {
      int above = surface & FK_SURFACE_TOP ? FK_TILE_SIZE - height_of_art (art, 0, x) : 0;
      int below = surface & FK_SURFACE_BOTTOM ? FK_TILE_SIZE - height_of_art (art, FK_SURFACE_CEILING, x) : 0;
      pixels += MIN (above + below, FK_TILE_SIZE);
    }
  return pixels;
}

/* A tile with the sky painted in has no outline, but sky and ground have different colours. Counts the
 * pixels that lie on the side where their colour is rarer. */
static int
pixels_on_wrong_side (const FkProfiles *profiles, FkSurface surface, const FkPicture *picture)
{
  FkOutline solid = fk_outline_of_surface (profiles, surface);
  int counts[2][FK_MAX_COLOURS] = { 0 };
  for (int y = 0; y < FK_TILE_SIZE; y++)
    for (int x = 0; x < FK_TILE_SIZE; x++)
      counts[fk_outline_get (&solid, x, y)][FK_PIXEL_AT (picture, x, y)]++;

  int pixels = 0;
  for (int i = 0; i < FK_MAX_COLOURS; i++)
    pixels += MIN (counts[FALSE][i], counts[TRUE][i]);
  return pixels;
}

static gboolean
is_far_from_art (const FkProfiles *profiles, const Use *use)
{
  FkSurface surface = (FkSurface) use->tile->surface;
  FkOutline art = fk_outline_of_picture (use->tile->picture);
  int n_opaque = fk_outline_difference (&art, &(FkOutline){ 0 });
  /* A blank tile that only lends its surface to the art of other layers. */
  if (n_opaque == 0 && use->shares_cell)
    return FALSE;

  int pixels = n_opaque == FK_TILE_PIXELS ? pixels_on_wrong_side (profiles, surface, use->tile->picture)
                                          : distance_to_edges (profiles, surface, &art);
  return pixels > (fk_surface_is_slope (surface) ? SLOPE_TOLERANCE : BOX_TOLERANCE);
}

static gboolean
is_too_high (FkSurface surface)
{
  return fk_surface_is_slope (surface) && !fk_surface_is_profile (surface)
         && MAX (fk_surface_left (surface), fk_surface_right (surface)) > FK_TILE_SIZE;
}

static void
check_use (FkChecker *checker, const Use *use)
{
  FkSurface surface = (FkSurface) use->tile->surface;
  g_autofree char *name = name_of_tile (use->tile);
  g_autofree char *described = fk_surface_describe (checker->document, surface);

  if (is_too_high (surface))
    fk_checker_report (checker, FK_CHECK_SURFACE_ART, use->cell,
                       _ ("The surface of tile %s (%s) rises above the tile, and is cut off. "
                          "Give it heights from 0 to 16."),
                       name, described);
  else if (is_far_from_art (&checker->surfaces->profiles, use))
    fk_checker_report (checker, FK_CHECK_SURFACE_ART, use->cell,
                       _ ("The surface of tile %s (%s) is far from the outline of its art. "
                          "Change the surface, or have it guessed from the art."),
                       name, described);

  if (use->is_inexact)
    fk_checker_report (
        checker, FK_CHECK_SURFACE_ART, use->inexact_cell,
        _ ("Tile %s (%s) is rotated, and no surface word has that shape, so it gets the nearest. "
           "Add a profile of that shape, or use a tile that needs no rotating."),
        name, described);
}

void
fk_check_surface_art (FkChecker *checker)
{
  g_autoptr (GPtrArray) uses = find_uses (checker);
  for (guint i = 0; i < uses->len; i++)
    check_use (checker, uses->pdata[i]);
}
