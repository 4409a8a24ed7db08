#include "model/art/surfaces.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/report.h"
#include "model/art/edit.h"
#include "model/render/outline.h"

enum {
  SLOPE_OPTIONS = FK_SURFACE_CEILING | FK_SURFACE_ONE_WAY,
  BOX_OPTIONS = FK_SURFACE_SOLID | FK_SURFACE_FLAGS,
};

void
fk_surfaces_drop_orphaned_profiles (FkDocument *document)
{
  gboolean used[FK_N_PROFILES] = { FALSE };
  const GPtrArray *tiles = fk_document_list (document, FK_KIND_TILE, 0);
  for (guint i = 0; i < tiles->len; i++) {
    FkSurface surface = (FkSurface) ((const FkTile *) tiles->pdata[i])->surface;
    if (fk_surface_is_profile (surface))
      used[fk_surface_profile (surface)] = TRUE;
  }

  const GPtrArray *profiles = fk_document_list (document, FK_KIND_PROFILE, 0);
  for (guint i = profiles->len; i-- > 0;) {
    const FkProfile *profile = profiles->pdata[i];
    if (!used[profile->number] && *profile->name == '\0')
      fk_document_remove (document, profile);
  }
}

static void
set_surface (FkDocument *document, const FkTile *tile, int surface)
{
  FkTile *copy = fk_record_copy (tile);
  copy->surface = surface;
  fk_document_replace (document, copy);
}

/* What an assignment does to one kind of word: it keeps some bits, and sets others. */
typedef struct {
  int keep, set;
} Rule;

static void
assign (FkDocument *document, const GArray *ids, Rule for_boxes, Rule for_slopes)
{
  g_autoptr (GPtrArray) tiles = fk_edit_find_each (document, FK_KIND_TILE, ids);
  fk_document_begin (document, _ ("Set Surface"));
  for (guint i = 0; i < tiles->len; i++) {
    const FkTile *tile = tiles->pdata[i];
    Rule rule = fk_surface_is_slope ((FkSurface) tile->surface) ? for_slopes : for_boxes;
    set_surface (document, tile, (tile->surface & rule.keep) | rule.set);
  }
  fk_surfaces_drop_orphaned_profiles (document);
  fk_document_commit (document);
}

static gboolean
check_word (FkDocument *document, FkSurface surface, GError **error)
{
  if (fk_surface_is_profile (surface)) {
    if (fk_profile_find (document, fk_surface_profile (surface)) == NULL)
      return fk_fail (error, FK_ERROR_NOT_FOUND,
                      _ ("$%04X asks for profile %d, which the project lacks. Draw the profile instead."),
                      surface, fk_surface_profile (surface));
  } else if (fk_surface_is_slope (surface)) {
    if (MAX (fk_surface_left (surface), fk_surface_right (surface)) > FK_TILE_SIZE)
      return fk_fail (error, FK_ERROR_INVALID, _ ("$%04X has heights %d and %d. Keep each within 16."),
                      surface, fk_surface_left (surface), fk_surface_right (surface));
  } else if ((surface & SLOPE_OPTIONS) != 0) {
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("$%04X is a box, which cannot be a ceiling or one-way. Clear bits 13 and 14."),
                    surface);
  }
  return TRUE;
}

gboolean
fk_surfaces_assign (FkDocument *document, const GArray *tiles, FkSurface surface, GError **error)
{
  if (!check_word (document, surface, error))
    return FALSE;
  assign (document, tiles, (Rule){ 0, surface }, (Rule){ 0, surface });
  return TRUE;
}

void
fk_surfaces_assign_shape (FkDocument *document, const GArray *tiles, FkSurface shape)
{
  gboolean keeps_material = fk_surface_blocks (shape) && fk_surface_material (shape) == FK_MATERIAL_NORMAL;
  Rule rule = { keeps_material ? FK_SURFACE_MATERIAL : 0, shape };
  assign (document, tiles, rule, rule);
}

void
fk_surfaces_assign_bits (FkDocument *document, const GArray *tiles, FkSurface mask, FkSurface bits)
{
  int in_boxes = mask & (FK_SURFACE_MATERIAL | BOX_OPTIONS);
  int in_slopes = mask & (FK_SURFACE_MATERIAL | SLOPE_OPTIONS);
  assign (document, tiles, (Rule){ ~in_boxes, bits & in_boxes }, (Rule){ ~in_slopes, bits & in_slopes });
}

static void
assign_slope (FkDocument *document, const GArray *tiles, int shape)
{
  assign (document, tiles, (Rule){ FK_SURFACE_MATERIAL, shape },
          (Rule){ FK_SURFACE_MATERIAL | SLOPE_OPTIONS, shape });
}

void
fk_surfaces_assign_line (FkDocument *document, const GArray *tiles, int left, int right)
{
  assign_slope (document, tiles,
                fk_surface_line (CLAMP (left, 0, FK_TILE_SIZE), CLAMP (right, 0, FK_TILE_SIZE)));
}

/* The number of a profile with these heights, made if need be; -1 if there is no room. */
static int
profile_with (FkDocument *document, const int heights[FK_TILE_SIZE])
{
  const GPtrArray *profiles = fk_document_list (document, FK_KIND_PROFILE, 0);
  for (guint i = 0; i < profiles->len; i++) {
    const FkProfile *profile = profiles->pdata[i];
    if (profile->heights->len == FK_TILE_SIZE
        && memcmp (profile->heights->data, heights, FK_TILE_SIZE * sizeof *heights) == 0)
      return profile->number;
  }

  for (int number = 0; number < FK_N_PROFILES; number++)
    if (fk_profile_find (document, number) == NULL) {
      FkProfile *profile = fk_record_new (FK_KIND_PROFILE);
      profile->number = number;
      g_array_append_vals (profile->heights, heights, FK_TILE_SIZE);
      fk_document_add (document, profile);
      return number;
    }
  return -1;
}

gboolean
fk_surfaces_assign_profile (FkDocument *document, const GArray *tiles, const int heights[FK_TILE_SIZE],
                            GError **error)
{
  int within[FK_TILE_SIZE];
  for (int x = 0; x < FK_TILE_SIZE; x++)
    within[x] = CLAMP (heights[x], 0, FK_TILE_SIZE);

  fk_document_begin (document, _ ("Set Surface"));
  int number = profile_with (document, within);
  if (number >= 0)
    assign_slope (document, tiles, FK_SURFACE_SLOPE | FK_SURFACE_PROFILE | number);
  fk_document_commit (document);
  return number >= 0
         || fk_fail (error, FK_ERROR_LIMIT,
                     _ ("A project holds up to %d profiles. Give some tiles straight slopes instead."),
                     FK_N_PROFILES);
}

static FkOutline
outline_against (const FkPicture *picture, FkPixel background)
{
  FkOutline outline = { { 0 } };
  for (int y = 0; y < FK_TILE_SIZE; y++)
    for (int x = 0; x < FK_TILE_SIZE; x++)
      if (FK_PIXEL_AT (picture, x, y) != FK_CLEAR && FK_PIXEL_AT (picture, x, y) != background)
        fk_outline_set (&outline, x, y);
  return outline;
}

FkPixel
fk_surfaces_likely_background (FkDocument *document, const GArray *tiles, const FkLevel *level)
{
  g_autoptr (GPtrArray) all = fk_edit_find_each (document, FK_KIND_TILE, tiles);
  for (guint i = 0; i < all->len; i++)
    for (int at = 0; at < FK_TILE_SIZE * FK_TILE_SIZE; at++)
      if (((const FkTile *) all->pdata[i])->picture->pixels[at] == FK_CLEAR)
        return FK_CLEAR;
  return level != NULL ? (FkPixel) level->backdrop : FK_CLEAR;
}

void
fk_surfaces_guess (FkDocument *document, const GArray *tiles, FkPixel background)
{
  g_autoptr (GPtrArray) guessed = fk_edit_find_each (document, FK_KIND_TILE, tiles);
  fk_document_begin (document, _ ("Guess Surfaces"));
  for (guint i = 0; i < guessed->len; i++) {
    const FkTile *tile = guessed->pdata[i];
    FkOutline outline = outline_against (tile->picture, background);
    FkSurface shape = fk_surface_for_outline (document, &outline, FK_SLACK_ART);
    set_surface (document, tile, shape == 0 ? 0 : shape | (tile->surface & FK_SURFACE_MATERIAL));
  }
  fk_surfaces_drop_orphaned_profiles (document);
  fk_document_commit (document);
}

gboolean
fk_surface_parse_hex (const char *text, FkSurface *surface, GError **error)
{
  g_autofree char *word = g_strstrip (g_ascii_strdown (text, -1));
  const char *digits = word + (g_str_has_prefix (word, "0x") ? 2 : *word == '$');
  guint64 value = 0;
  if (!g_ascii_string_to_unsigned (digits, 16, 0, G_MAXUINT16, &value, NULL))
    return fk_fail (error, FK_ERROR_INVALID,
                    _ ("\"%s\" is not a surface word. Write up to four hex digits, as in $8010."), text);
  *surface = (FkSurface) value;
  return TRUE;
}

void
fk_surfaces_name_material (FkDocument *document, guint material, const char *name)
{
  g_return_if_fail (material < FK_N_MATERIALS);
  FkProject *project = fk_record_copy (fk_document_project (document));
  fk_set_nth_text (&project->materials, material, name);
  fk_edit_replace (document, _ ("Name Material"), project);
}

void
fk_surfaces_name_flag (FkDocument *document, guint flag, const char *name)
{
  g_return_if_fail (flag < FK_N_FLAGS);
  FkProject *project = fk_record_copy (fk_document_project (document));
  fk_set_nth_text (&project->flags, flag, name);
  fk_edit_replace (document, _ ("Name Flag"), project);
}
