#include "import/builder/build.h"

#include <string.h>

#include "model/art/edit.h"
#include "model/paint/levels.h"
#include "model/target.h"

enum { BLANK_LEVEL_WIDTH = 40, BLANK_LEVEL_HEIGHT = 32 };
enum { MOST_CELLS = FK_MAX_LAYERS * FK_MAX_LEVEL_SIZE * FK_MAX_LEVEL_SIZE }; /* in one import */

static void
clear_build (FkBuild *build)
{
  g_hash_table_unref (build->alike);
  g_hash_table_unref (build->known);
  g_ptr_array_unref (build->animated);
  g_hash_table_unref (build->sprites);
  g_hash_table_unref (build->sprite_names);
  g_hash_table_unref (build->level_names);
  g_hash_table_unref (build->types);
  g_ptr_array_unref (build->drafts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FkBuild, clear_build)

static void
init_build (FkBuild *build)
{
  const GPtrArray *sprites = fk_document_list (build->document, FK_KIND_SPRITE, 0);
  const GPtrArray *levels = fk_document_list (build->document, FK_KIND_LEVEL, 0);
  build->n_old_sheets = fk_document_list (build->document, FK_KIND_SHEET, 0)->len;
  build->n_old_sprites = sprites->len;
  build->animated = g_ptr_array_new ();
  build->sprites = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  build->sprite_names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  build->level_names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  build->types = g_hash_table_new (g_str_hash, g_str_equal);
  build->drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) fk_type_draft_free);
  for (guint i = 0; i < sprites->len; i++)
    g_hash_table_insert (build->sprite_names, g_strdup (((const FkSprite *) sprites->pdata[i])->name), NULL);
  for (guint i = 0; i < levels->len; i++)
    g_hash_table_insert (build->level_names, g_strdup (((const FkLevel *) levels->pdata[i])->name), NULL);
  fk_build_index_tiles (build);
}

/* fk_distinct_name() would search every name for every number, and a file can bring thousands. */
void
fk_build_claim_name (GHashTable *names, char **name)
{
  g_autofree char *wanted = g_strdup (*name);
  for (guint number = 2; g_hash_table_contains (names, *name); number++) {
    number = MAX (number, GPOINTER_TO_UINT (g_hash_table_lookup (names, wanted)));
    g_hash_table_insert (names, g_strdup (wanted), GUINT_TO_POINTER (number));
    g_free (*name);
    *name = g_strdup_printf ("%s %u", wanted, number);
  }
  g_hash_table_insert (names, g_strdup (*name), NULL);
}

static void
name_project (FkBuild *build)
{
  FkProject *project = fk_record_copy (fk_document_project (build->document));
  fk_set_text (&project->name, build->scene->name);
  fk_apply_fields (build->scene, project, build->scene->properties, "firkin.project");
  fk_document_replace (build->document, project);
}

/* The number that has these heights, or else the one wanted, or else any that is free; -1 if none is. */
static int
number_profile (FkDocument *document, const FkProfile *wanted, gboolean *exists)
{
  const GPtrArray *profiles = fk_document_list (document, FK_KIND_PROFILE, 0);
  gboolean taken[FK_N_PROFILES] = { FALSE };
  for (guint i = 0; i < profiles->len; i++) {
    FkProfile other = *(const FkProfile *) profiles->pdata[i];
    int number = other.number;
    taken[number] = TRUE;
    other.number = wanted->number;
    *exists = fk_schema_equal (&fk_profile_schema, &other, wanted);
    if (*exists)
      return number;
  }
  for (int i = 0; i < FK_N_PROFILES; i++)
    if (!taken[(wanted->number + i) % FK_N_PROFILES])
      return (wanted->number + i) % FK_N_PROFILES;
  return -1;
}

static gboolean
build_profiles (FkBuild *build, GError **error)
{
  for (int i = 0; i < FK_N_PROFILES; i++)
    build->profile_numbers[i] = (guint8) i;

  g_autoptr (GPtrArray) exported = fk_split_fields (build->scene, build->scene->properties, "firkin.profile");
  for (guint i = 0; i < exported->len; i++) {
    g_autoptr (FkProfile) profile = fk_record_new (FK_KIND_PROFILE);
    gboolean exists = FALSE;
    fk_apply_fields (build->scene, profile, exported->pdata[i], "firkin.profile");
    if (profile->heights->len != FK_TILE_SIZE)
      return fk_fail (error, FK_ERROR_INVALID, _ ("firkin.profile.%u.heights needs 16 heights from 0 to 16."),
                      i);
    int number = number_profile (build->document, profile, &exists);
    if (number < 0)
      return fk_fail (error, FK_ERROR_LIMIT, _ ("it needs more profiles than the limit of %d."),
                      FK_N_PROFILES);
    build->profile_numbers[profile->number] = (guint8) number;
    profile->number = number;
    if (!exists)
      fk_document_add (build->document, g_steal_pointer (&profile));
  }
  fk_profiles_init (&build->profiles, build->document);
  return TRUE;
}

/* A picture's clear index shows through as itself, as it does on the machines. */
static int
choose_backdrop (const FkBuild *build, const FkSceneLevel *level)
{
  const FkSceneSheet *sheet = build->scene->merge_tiles ? build->scene->sheets->pdata[0] : NULL;
  const FkPalette *palette = fk_document_find (build->document, FK_KIND_PALETTE, build->summary->palette);
  for (int i = 0; sheet != NULL && sheet->image->indexed && i < sheet->image->width * sheet->image->height;
       i++)
    if (sheet->picture->pixels[i] == FK_CLEAR) {
      guint index = sheet->image->pixels[i] & ~FK_BITMAP_CLEAR;
      return index < palette->colours->len
                     && fk_palette_colour (palette, index) == sheet->image->colours[index]
                 ? (int) index
                 : 0;
    }
  return MAX (level->backdrop, 0);
}

/* In another palette's entries, its dark colours are no longer the halves of the bright ones. */
static gboolean
is_half_brite (const FkBuild *build)
{
  const FkPalette *palette = fk_document_find (build->document, FK_KIND_PALETTE, build->summary->palette);
  for (guint i = 0; i < build->scene->sheets->len; i++) {
    const FkBitmap *image = ((const FkSceneSheet *) build->scene->sheets->pdata[i])->image;
    if (image->half_brite && palette->colours->len == (guint) image->n_colours
        && memcmp (palette->colours->data, image->colours, palette->colours->len * sizeof (FkColour)) == 0)
      return TRUE;
  }
  return FALSE;
}

static void
set_effects (FkBuild *build, const FkSceneLevel *source, FkLevel *level)
{
  level->half_brite |= is_half_brite (build);
  if (source->panel != NULL) {
    level->panel = fk_picture_ref (source->panel);
    g_array_set_size (level->panel_colours, 0);
    g_array_append_vals (level->panel_colours, source->panel_colours->data, source->panel_colours->len);
  }

  for (guint i = 0; i < level->gradients->len; i++) {
    const FkGradient *gradient = fk_list_item (level->gradients, i);
    guint n_stops = fk_gradient_n_stops (gradient);
    if (gradient->lines->len != gradient->colours->len)
      fk_notices_add (
          build->scene->notices,
          _ ("The gradient of colour %d needs a colour for each line, so those left over are left out."),
          gradient->entry);
    g_array_set_size (gradient->lines, n_stops);
    g_array_set_size (gradient->colours, n_stops);
  }
}

static FkId
add_level (FkBuild *build, const FkSceneLevel *source)
{
  FkLevel *level = fk_record_new (FK_KIND_LEVEL);
  fk_set_text (&level->name, *source->name != '\0' ? source->name : "Level");
  level->backdrop = choose_backdrop (build, source);
  fk_apply_fields (build->scene, level, build->scene->properties, "firkin.level");
  if (!build->new_project && !build->brings_palette && source->backdrop >= 0)
    level->backdrop = source->backdrop; /* the stated index is one of another palette */
  level->width = fk_cells_in (source->width);
  level->height = fk_cells_in (source->height);
  level->palette = build->summary->palette;
  set_effects (build, source, level);

  fk_build_claim_name (build->level_names, &level->name);
  return fk_document_add (build->document, level);
}

static gboolean
build_layers (FkBuild *build, FkSceneLevel *source, FkId id, GError **error)
{
  const FkLevel *level = fk_document_find (build->document, FK_KIND_LEVEL, id);
  const GPtrArray *layers = fk_document_list (build->document, FK_KIND_LAYER, id);
  FkView view =
      fk_target_view (fk_target_get ((FkTargetId) fk_document_project (build->document)->target), level);
  if (source->layers->len == 0)
    fk_scene_add_layer (build->scene, source, "Ground", error);

  for (guint i = 0; i < source->layers->len; i++) {
    FkSceneLayer *layer = source->layers->pdata[i];
    int room = (int) (FK_MAX_LAYERS - layers->len - (source->layers->len - 1 - i));
    fk_scene_align_parallax (layer, view.width, view.height);
    if (!fk_scene_advance (build->scene, 0.7 + 0.2 * i / source->layers->len, error)
        || !fk_build_layer (build, level, layer, room, error))
      return FALSE;
    g_clear_pointer (&layer->grid, fk_grid_unref);
  }
  return TRUE;
}

static void
set_start (FkBuild *build, FkId id)
{
  FkLevel *level = fk_edit_copy (build->document, FK_KIND_LEVEL, id);
  FkPoint feet = fk_build_start (build, level);
  level->start_x = feet.x;
  level->start_y = feet.y;
  fk_document_replace (build->document, level);
}

static gboolean
check_size (const FkImportScene *scene, GError **error)
{
  gint64 n_cells = 0;
  for (guint i = 0; i < scene->levels->len; i++) {
    const FkSceneLevel *level = scene->levels->pdata[i];
    n_cells +=
        (gint64) fk_cells_in (level->width) * fk_cells_in (level->height) * MAX (level->layers->len, 1);
  }
  return n_cells <= MOST_CELLS
         || fk_fail (error, FK_ERROR_LIMIT,
                     _ ("its levels are past the limit of %d cells in all their layers. Split it up."),
                     MOST_CELLS);
}

static gboolean
build_levels (FkBuild *build, GError **error)
{
  FkImportScene *scene = build->scene;
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (FkId));
  for (guint i = 0; i < scene->levels->len; i++) {
    FkId id = add_level (build, scene->levels->pdata[i]);
    g_array_append_val (ids, id);
    if (!build_layers (build, scene->levels->pdata[i], id, error))
      return FALSE;
  }
  if (!fk_build_objects (build, ids, error))
    return FALSE;

  for (guint i = 0; i < ids->len; i++)
    fk_build_game_art (build, g_array_index (ids, FkId, i));
  for (guint i = 0; i < ids->len && !fk_scene_is_export (scene); i++)
    set_start (build, g_array_index (ids, FkId, i));
  build->summary->n_levels = ids->len;
  build->summary->level = ids->len > 0 ? g_array_index (ids, FkId, 0) : 0;
  return TRUE;
}

static gboolean
build_tiles_and_levels (FkBuild *build, GError **error)
{
  if (!build_profiles (build, error) || !fk_build_kept_tiles (build, error)
      || !fk_build_exported_sprites (build, error)
      || (build->summary->as == FK_IMPORT_LEVEL && !build_levels (build, error))
      || !fk_build_animations (build, error))
    return FALSE;
  fk_build_terrains (build);
  return TRUE;
}

gboolean
fk_build (FkImportScene *scene, FkDocument *document, FkImportSummary *summary, GError **error)
{
  g_auto (FkBuild) build = { scene, document, summary,
                             fk_document_list (document, FK_KIND_LEVEL, 0)->len == 0 };
  init_build (&build);
  if (build.new_project)
    name_project (&build);
  if (!check_size (scene, error) || !fk_scene_advance (scene, 0.3, error)
      || !fk_build_colours (&build, error))
    return FALSE;

  if (summary->as == FK_IMPORT_SPRITES && !fk_build_sprite_sheets (&build, error))
    return FALSE;
  if ((summary->as == FK_IMPORT_LEVEL || summary->as == FK_IMPORT_TILES)
      && !build_tiles_and_levels (&build, error))
    return FALSE;
  if (build.new_project && summary->n_levels == 0
      && fk_level_add (document, NULL, BLANK_LEVEL_WIDTH, BLANK_LEVEL_HEIGHT, error) == 0)
    return FALSE;
  return fk_scene_advance (scene, 1, error);
}
