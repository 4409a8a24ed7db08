/* The palette of an import. Sheets that agree on their indices keep them; otherwise the colours in use come
 * first, from dark to light, which is the order that the plotters like. */
#include "import/builder/build.h"
#include "import/builder/colour-matcher.h"
#include "model/art/edit.h"

/* A photograph is refused without counting all of its colours. */
enum { MOST_COUNTED = 100000 };

static void
count_uses (FkImportScene *scene)
{
  for (guint i = 0; i < scene->levels->len; i++) {
    const FkSceneLevel *level = scene->levels->pdata[i];
    for (guint j = 0; j < level->layers->len; j++) {
      const FkSceneLayer *layer = level->layers->pdata[j];
      for (gsize k = 0; layer->grid != NULL && k < (gsize) layer->grid->width * (gsize) layer->grid->height;
           k++)
        if (layer->grid->cells[k] != 0)
          fk_scene_tile (scene, layer->grid->cells[k])->layer_uses++;
      for (guint k = 0; k < layer->stamps->len; k++)
        fk_scene_tile (scene, g_array_index (layer->stamps, FkSceneStamp, k).cell)->layer_uses++;
    }
    for (guint j = 0; j < level->objects->len; j++)
      if (g_array_index (level->objects, FkSceneObject, j).tile != NULL)
        g_array_index (level->objects, FkSceneObject, j).tile->other_uses++;
  }
}

static void
count_tile (FkColourMatcher *matcher, const FkSceneTile *tile, guint64 weight)
{
  if (tile->sheet != NULL && weight > 0)
    fk_colour_matcher_count_area (matcher, tile->sheet, tile->area, weight);
}

static void
count_sheets (const FkImportScene *scene, FkColourMatcher *matcher, guint64 weight)
{
  for (guint i = 0; i < scene->sheets->len; i++) {
    const FkSceneSheet *sheet = scene->sheets->pdata[i];
    fk_colour_matcher_count_area (matcher, sheet, (FkArea){ 0, 0, sheet->image->width, sheet->image->height },
                                  weight);
  }
}

/* Without a level to say what is in use, everything is. */
static gboolean
count_colours (FkImportScene *scene, FkColourMatcher *matcher, GError **error)
{
  g_autofree guint64 *weights = g_new0 (guint64, scene->tiles->len + 1);
  count_uses (scene);
  for (guint i = 0; i < scene->tiles->len; i++) {
    const FkSceneTile *tile = scene->tiles->pdata[i];
    guint64 uses = tile->layer_uses + tile->other_uses + (tile->sprite != NULL || scene->levels->len == 0);
    weights[tile->number] += uses;
    for (guint j = 0; tile->steps != NULL && j < tile->steps->len; j++)
      weights[g_array_index (tile->steps, FkSceneStep, j).tile->number] += uses;
  }

  matcher->most = scene->options->reduce ? G_MAXUINT : MOST_COUNTED;
  for (guint i = 0; i < scene->tiles->len; i++)
    count_tile (matcher, scene->tiles->pdata[i], weights[i + 1]);
  if (scene->tiles->len == 0)
    count_sheets (scene, matcher, 1);
  if (matcher->file_colours->len > matcher->most)
    return fk_fail (
        error, FK_ERROR_COLOURS,
        _ ("it uses more than %d colours, and a palette holds %d. Import it with reduced colours."),
        MOST_COUNTED, FK_MAX_COLOURS);

  matcher->most = G_MAXUINT;
  if (scene->tiles->len > 0)
    count_sheets (scene, matcher, 0);
  return TRUE;
}

static gboolean
claim_indices (const FkSceneSheet *sheet, FkColour *colours, gboolean *claimed)
{
  const FkBitmap *image = sheet->image;
  gboolean seen[FK_BITMAP_N_CODES] = { FALSE };
  for (gsize i = 0; image->indexed && i < (gsize) image->width * (gsize) image->height; i++)
    seen[fk_bitmap_code (image->pixels[i])] = TRUE;

  for (guint code = 0; code < FK_BITMAP_N_CODES; code++) {
    guint index = code / 2;
    if (!seen[code] || fk_scene_sheet_is_clear (sheet, fk_bitmap_pixel_of_code (code)))
      continue;
    if (claimed[index] && colours[index] != image->colours[index])
      return FALSE;
    claimed[index] = TRUE;
    colours[index] = image->colours[index];
  }
  return image->indexed;
}

/* Extends the palette with the sheets' own, if no index in use has two meanings. */
static gboolean
share_palette (const FkImportScene *scene, FkColourMatcher *matcher)
{
  FkColourMatcher shared = *matcher;
  gboolean claimed[FK_MAX_COLOURS] = { FALSE };
  for (int i = 0; i < matcher->n_colours; i++)
    claimed[i] = TRUE;
  for (guint i = 0; i < scene->sheets->len; i++)
    if (!claim_indices (scene->sheets->pdata[i], shared.colours, claimed))
      return FALSE;

  for (guint i = 0; i < scene->sheets->len; i++) {
    const FkBitmap *image = ((const FkSceneSheet *) scene->sheets->pdata[i])->image;
    int n_wanted = image->n_colours;
    while (matcher->n_colours > 0 && n_wanted > 0 && !claimed[n_wanted - 1])
      n_wanted--;
    for (; shared.n_colours < n_wanted; shared.n_colours++)
      if (!claimed[shared.n_colours])
        shared.colours[shared.n_colours] = image->colours[shared.n_colours];
  }
  *matcher = shared;
  return TRUE;
}

static int
compare_brightness (gconstpointer a, gconstpointer b)
{
  return fk_colour_luma ((*(const FkFileColour *const *) a)->colour)
         - fk_colour_luma ((*(const FkFileColour *const *) b)->colour);
}

static gboolean
has_room (const FkColourMatcher *matcher, const GPtrArray *unmatched)
{
  return (guint) matcher->n_colours + unmatched->len <= FK_MAX_COLOURS;
}

static gboolean
place_colours_in_use (FkBuild *build, FkColourMatcher *matcher, const FkPalette *existing, GError **error)
{
  FkImportScene *scene = build->scene;
  g_autoptr (GPtrArray) unmatched = fk_colour_matcher_match (matcher, TRUE);
  if (unmatched->len == 0)
    return TRUE;
  if (build->summary->as != FK_IMPORT_PALETTE)
    g_ptr_array_sort (unmatched, compare_brightness);

  g_autofree char *list = fk_colour_matcher_list (unmatched);
  if (has_room (matcher, unmatched) && !(existing != NULL && scene->options->reduce)) {
    fk_colour_matcher_append (matcher, unmatched);
    if (existing != NULL)
      fk_notices_add (scene->notices,
                      ngettext ("%u colour did not match palette \"%s\", and was added to it: %s.",
                                "%u colours did not match palette \"%s\", and were added to it: %s.",
                                unmatched->len),
                      unmatched->len, existing->name, list);
    return TRUE;
  }

  if (!scene->options->reduce && existing != NULL)
    return fk_fail (error, FK_ERROR_COLOURS,
                    _ ("palette \"%s\" lacks %u of its colours, and has room for %d. Import it with reduced "
                       "colours, to take the nearest ones."),
                    existing->name, unmatched->len, FK_MAX_COLOURS - matcher->n_colours);
  if (!scene->options->reduce)
    return fk_fail (
        error, FK_ERROR_COLOURS,
        _ ("it uses %u colours, and a palette holds %d. Remove %u, or import it with reduced colours."),
        unmatched->len + (guint) matcher->n_colours, FK_MAX_COLOURS,
        unmatched->len + (guint) matcher->n_colours - FK_MAX_COLOURS);

  const FkTarget *target = fk_target_get (fk_document_project (build->document)->target);
  gboolean matching = matcher->n_colours > 0;
  if (matching)
    fk_colour_matcher_take_nearest (matcher, unmatched);
  else
    fk_colour_matcher_reduce (matcher, unmatched, target);

  g_autofree char *moves = fk_colour_matcher_describe_moves (matcher, unmatched);
  if (matching)
    fk_notices_add (scene->notices,
                    ngettext ("%u colour did not match the palette (%s), and moved to the nearest. %s",
                              "%u colours did not match the palette (%s), and moved to the nearest. %s",
                              unmatched->len),
                    unmatched->len, list, moves);
  else
    fk_notices_add (scene->notices, _ ("The %u colours were reduced to %d that the %s can show. %s"),
                    unmatched->len, matcher->n_colours, target->title, moves);
  return TRUE;
}

/* Backdrops, and the colours of unused tiles, get what room is left. Returns whether they are exact. */
static gboolean
place_other_colours (FkImportScene *scene, FkColourMatcher *matcher, gboolean may_grow)
{
  g_autoptr (GPtrArray) unmatched = fk_colour_matcher_match (matcher, FALSE);
  g_ptr_array_sort (unmatched, compare_brightness);
  if (unmatched->len == 0 || (may_grow && has_room (matcher, unmatched))) {
    fk_colour_matcher_append (matcher, unmatched);
    return TRUE;
  }

  if (may_grow && matcher->n_colours < FK_MAX_COLOURS)
    fk_colour_matcher_reduce (matcher, unmatched, NULL);
  fk_colour_matcher_take_nearest (matcher, unmatched);
  g_autofree char *moves = fk_colour_matcher_describe_moves (matcher, unmatched);
  fk_notices_add (scene->notices,
                  ngettext ("%u colour that only unused tiles have was approximated. %s",
                            "%u colours that only unused tiles have were approximated. %s", unmatched->len),
                  unmatched->len, moves);
  return FALSE;
}

/* Turns each level's backdrop from a colour into an index. */
static void
place_backdrops (FkImportScene *scene, FkColourMatcher *matcher, gboolean may_grow)
{
  for (guint i = 0; i < scene->levels->len; i++) {
    FkSceneLevel *level = scene->levels->pdata[i];
    FkColour colour = (FkColour) level->backdrop;
    if (level->backdrop == FK_NO_COLOUR)
      continue;

    level->backdrop =
        matcher->n_colours > 0 ? fk_colour_nearest (matcher->colours, matcher->n_colours, colour) : 0;
    if (matcher->n_colours > 0 && matcher->colours[level->backdrop] == colour)
      continue;
    if (may_grow && matcher->n_colours < FK_MAX_COLOURS) {
      level->backdrop = matcher->n_colours++;
      matcher->colours[level->backdrop] = colour;
    } else {
      fk_notices_add (scene->notices, _ ("The background colour #%06X became the palette's nearest, #%06X."),
                      colour, matcher->colours[level->backdrop]);
    }
  }
}

static FkPalette *
new_palette (FkImportScene *scene)
{
  FkPalette *palette = fk_record_new (FK_KIND_PALETTE);
  fk_set_text (&palette->name, scene->name);
  fk_apply_fields (scene, palette, scene->properties, "firkin.palette");
  return palette;
}

/* Levels that shared a palette when they were exported share it again. */
static const FkPalette *
find_exported_palette (FkImportScene *scene, const GPtrArray *palettes)
{
  g_autoptr (FkPalette) stated = new_palette (scene);
  for (guint i = 0; i < palettes->len; i++) {
    const FkPalette *palette = palettes->pdata[i];
    fk_set_text (&stated->name, palette->name);
    if (fk_schema_equal (&fk_palette_schema, palette, stated))
      return palette;
  }
  return NULL;
}

static const FkPalette *
find_existing_palette (const FkBuild *build)
{
  const GPtrArray *levels = fk_document_list (build->document, FK_KIND_LEVEL, 0);
  const GPtrArray *palettes = fk_document_list (build->document, FK_KIND_PALETTE, 0);
  FkId id = build->scene->options->palette;
  if (build->summary->as == FK_IMPORT_PALETTE || palettes->len == 0)
    return NULL;
  if (build->brings_palette)
    return find_exported_palette (build->scene, palettes);
  if (id == 0 && levels->len > 0)
    id = ((const FkLevel *) levels->pdata[0])->palette;
  const FkPalette *palette = fk_document_find (build->document, FK_KIND_PALETTE, id);
  return palette != NULL ? palette : palettes->pdata[0];
}

static gboolean
overlaps_any (const FkColourCycle *cycle, const GArray *cycles, gboolean *same)
{
  for (guint i = 0; i < cycles->len; i++) {
    const FkColourCycle *other = &g_array_index (cycles, FkColourCycle, i);
    *same = other->first == cycle->first && other->last == cycle->last;
    if (cycle->first <= other->last && other->first <= cycle->last)
      return TRUE;
  }
  return FALSE;
}

static void
note_sheet (FkImportScene *scene, const FkSceneSheet *sheet, gboolean indices_kept, FkPalette *palette)
{
  const FkBitmap *image = sheet->image;
  for (guint i = 0; i < image->cycles->len; i++) {
    const FkColourCycle *cycle = &g_array_index (image->cycles, FkColourCycle, i);
    gboolean same = FALSE;
    gboolean overlaps = overlaps_any (cycle, palette->cycles, &same);
    if (indices_kept && !overlaps && (guint) cycle->last < palette->colours->len)
      g_array_append_vals (palette->cycles, cycle, 1);
    else if (!indices_kept || !overlaps || !same)
      fk_notices_add (scene->notices,
                      _ ("The cycling of colours %d-%d in \"%s\" does not fit the palette, and is left out."),
                      cycle->first, cycle->last, sheet->name);
  }

  for (gsize i = 0; !indices_kept && image->indexed && i < (gsize) image->width * (gsize) image->height; i++)
    if (sheet->picture->pixels[i] != FK_CLEAR
        && sheet->picture->pixels[i] != (image->pixels[i] & ~FK_BITMAP_CLEAR)) {
      fk_notices_add (scene->notices,
                      _ ("Sheet \"%s\" has a palette of its own, so its indices were renumbered."),
                      sheet->name);
      break;
    }
}

static FkPalette *
start_palette (FkBuild *build, const FkPalette *existing, FkColourMatcher *matcher)
{
  if (existing != NULL) {
    fk_colour_matcher_init (matcher, build->document, existing);
    return fk_record_copy (existing);
  }

  FkPalette *palette = new_palette (build->scene);
  fk_colour_matcher_init (matcher, build->document, NULL);
  g_array_set_size (palette->colours, MIN (palette->colours->len, FK_MAX_COLOURS));
  for (; (guint) matcher->n_colours < palette->colours->len; matcher->n_colours++)
    matcher->colours[matcher->n_colours] = fk_palette_colour (palette, (guint) matcher->n_colours);
  return palette;
}

static guint
count_in_use (const FkColourMatcher *matcher)
{
  guint count = 0;
  for (guint i = 0; i < matcher->file_colours->len; i++)
    count += g_array_index (matcher->file_colours, FkFileColour, i).weight > 0;
  return count;
}

gboolean
fk_build_colours (FkBuild *build, GError **error)
{
  FkImportScene *scene = build->scene;
  build->brings_palette =
      fk_scene_is_export (scene) && build->summary->as == FK_IMPORT_LEVEL && !scene->options->reduce;
  const FkPalette *existing = find_existing_palette (build);
  gboolean may_grow = existing == NULL || !scene->options->reduce;
  g_auto (FkColourMatcher) matcher = { 0 };
  g_autoptr (FkPalette) palette = start_palette (build, existing, &matcher);
  int n_before = matcher.n_colours;

  if (!count_colours (scene, &matcher, error) || !fk_scene_advance (scene, 0.35, error))
    return FALSE;
  build->summary->n_colours = count_in_use (&matcher);
  gboolean indices_kept = may_grow && share_palette (scene, &matcher);
  if (!place_colours_in_use (build, &matcher, existing, error))
    return FALSE;
  int n_placed = indices_kept ? n_before : matcher.n_colours;
  place_backdrops (scene, &matcher, may_grow);
  build->approximate = !place_other_colours (scene, &matcher, may_grow) || scene->options->reduce;
  if (existing != NULL && matcher.n_colours > n_placed)
    fk_notices_add (scene->notices,
                    _ ("Palette \"%s\" lacked colours of this file, and grew from %d entries to %d."),
                    existing->name, n_before, matcher.n_colours);

  matcher.n_colours = MAX (matcher.n_colours, 1);
  fk_colour_matcher_store (&matcher, palette);
  if (build->summary->as == FK_IMPORT_PALETTE)
    build->summary->n_colours = palette->colours->len;
  for (guint i = 0; i < scene->sheets->len; i++) {
    FkSceneSheet *sheet = scene->sheets->pdata[i];
    sheet->picture = fk_colour_matcher_convert (&matcher, sheet);
    note_sheet (scene, sheet, indices_kept, palette);
  }

  g_autofree char *name = g_strdup (palette->name);
  build->summary->palette = palette->record.id;
  if (existing != NULL)
    fk_document_replace (build->document, g_steal_pointer (&palette));
  else
    build->summary->palette =
        fk_edit_add_named (build->document, _ ("Import"), g_steal_pointer (&palette), name);
  return TRUE;
}
