/* Sprites: from sheets, from the pictures of tile objects, and as Firkin exported them.
 * A placement can only be mirrored, so any other flip, stretch or turn makes a sprite of its own. */
#include <math.h>

#include "import/builder/build.h"
#include "import/values.h"
#include "model/art/cutter.h"
#include "model/art/sprites.h"
#include "model/art/types.h"

enum { LONGEST_CYCLE = 256 };

static gboolean
same_art (const FkSprite *a, const FkSprite *b)
{
  FkSprite renamed = *a;
  renamed.name = b->name;
  return fk_schema_equal (&fk_sprite_schema, &renamed, b);
}

/* Takes `sprite`. One that the project had already serves instead. */
static FkId
add_sprite (FkBuild *build, FkSprite *sprite)
{
  g_autoptr (FkSprite) added = sprite;
  const GPtrArray *sprites = fk_document_list (build->document, FK_KIND_SPRITE, 0);
  for (guint i = 0; i < build->n_old_sprites; i++)
    if (same_art (sprites->pdata[i], sprite))
      return ((const FkRecord *) sprites->pdata[i])->id;

  fk_build_claim_name (build->sprite_names, &sprite->name);
  build->summary->n_sprites++;
  return fk_document_add (build->document, g_steal_pointer (&added));
}

static gboolean
count_pixels (FkBuild *build, int width, int height, GError **error)
{
  build->n_sprite_pixels += (guint64) width * (guint64) height;
  return (MAX (width, height) <= FK_MAX_SPRITE_SIZE && build->n_sprite_pixels <= FK_MAX_PICTURE_AREA)
         || fk_fail (error, FK_ERROR_LIMIT,
                     _ ("the pictures of its objects are past the limit of %dx%d pixels. Make them smaller."),
                     FK_MAX_SPRITE_SIZE, FK_MAX_SPRITE_SIZE);
}

static gboolean
add_frame (FkBuild *build, FkSprite *sprite, const FkSceneTile *tile, GError **error)
{
  if (!count_pixels (build, tile->area.width, tile->area.height, error))
    return FALSE;
  FkFrame *frame = fk_list_append (sprite->frames, &fk_frame_schema);
  frame->picture = fk_picture_crop (tile->sheet->picture, tile->area);
  return TRUE;
}

static gboolean
is_whole (const FkSprite *sprite, guint n_frames)
{
  for (guint i = 0; i < sprite->cycles->len; i++) {
    const FkCycle *cycle = fk_list_item (sprite->cycles, i);
    for (guint j = 0; j < cycle->frames->len; j++)
      if ((guint) g_array_index (cycle->frames, int, j) >= n_frames)
        return FALSE;
    if (cycle->eight_ways && cycle->frames->len % FK_DIRECTIONS != 0)
      return FALSE;
  }
  return sprite->frames->len == n_frames;
}

gboolean
fk_build_exported_sprites (FkBuild *build, GError **error)
{
  for (guint i = 0; i < build->scene->sprites->len; i++) {
    FkSceneSprite *source = build->scene->sprites->pdata[i];
    g_autoptr (FkSprite) sprite = fk_record_new (FK_KIND_SPRITE);
    for (guint j = 0; j < source->frames->len; j++)
      if (!add_frame (build, sprite, source->frames->pdata[j], error))
        return FALSE;
    fk_apply_fields (build->scene, sprite, source->properties, "firkin.sprite");
    if (!is_whole (sprite, source->frames->len))
      return fk_fail (
          error, FK_ERROR_INVALID,
          _ ("the properties of tile set \"%s\" name frames that it does not have. Put them back."),
          source->name);
    sprite->cut = FK_CUT_NONE; /* its sheet did not come along */
    source->id = add_sprite (build, g_steal_pointer (&sprite));
  }
  return TRUE;
}

FkId
fk_build_find_exported_sprite (const FkImportScene *scene, const char *name)
{
  for (guint i = 0; name != NULL && i < scene->sprites->len; i++)
    if (g_str_equal (((const FkSceneSprite *) scene->sprites->pdata[i])->name, name))
      return ((const FkSceneSprite *) scene->sprites->pdata[i])->id;
  return 0;
}

static FkId
cut_on_grid (FkBuild *build, const FkSceneSheet *sheet, GError **error)
{
  g_autoptr (FkSprite) sprite = fk_record_new (FK_KIND_SPRITE);
  fk_set_text (&sprite->name, sheet->name);
  sprite->sheet = sheet->id;
  sprite->cut = FK_CUT_GRID;
  sprite->width = sheet->cell_width;
  sprite->height = sheet->cell_height;
  sprite->cut_margin = sheet->margin;
  sprite->cut_spacing = sheet->spacing;
  g_autoptr (GArray) places = fk_cutter_find (sprite, sheet->picture, error);
  if (places == NULL)
    return 0;
  fk_cutter_cut (sprite, sheet->picture, places);
  return add_sprite (build, g_steal_pointer (&sprite));
}

gboolean
fk_build_sprite_sheets (FkBuild *build, GError **error)
{
  for (guint i = 0; i < build->scene->sheets->len; i++) {
    FkSceneSheet *sheet = build->scene->sheets->pdata[i];
    FkId id = fk_build_sheet (build, sheet, FK_SHEET_SPRITES);
    FkId sprite = sheet->columns > 0 ? cut_on_grid (build, sheet, error)
                                     : fk_sprites_add (build->document, id, sheet->name, error);
    if (sprite == 0)
      return FALSE;
    build->summary->n_sprites += sheet->columns == 0;
    fk_types_add (build->document, sheet->name, sprite);
  }
  return TRUE;
}

/* Objects' pictures. */

typedef struct {
  FkFlips flips;
  int width, height; /* once stretched */
  double degrees;
  FkTiling tiling;
} Pose;

static gboolean
is_as_drawn (const FkSceneTile *tile, const Pose *pose)
{
  return pose->flips == FK_FLIP_NONE && pose->degrees == 0 && pose->width == tile->area.width
         && pose->height == tile->area.height;
}

/* Where a point of `length` pixels lies in the `size` pixels that are repeated to fill them. */
static double
trace_tiling (double point, int length, int size, int before, int after)
{
  if (point < before)
    return point;
  if (point >= length - after)
    return point - length + size;
  return before + fmod (point - before, MAX (size - before - after, 1));
}

/* Each pixel of the box is traced back through the turn, about the middle, and through the stretch. */
static FkPicture *
draw_posed (const FkSceneTile *tile, const Pose *pose, int box_width, int box_height)
{
  /* The size at which layers draw the tile would lose pixels on the way. */
  FkSceneTile art = {
    .sheet = tile->sheet, .area = tile->area, .width = tile->area.width, .height = tile->area.height
  };
  FkPicture *picture = fk_picture_new (box_width, box_height);
  FkPoint size = fk_scene_tile_size (&art, pose->flips);
  double sine = sin (pose->degrees * G_PI / 180);
  double cosine = cos (pose->degrees * G_PI / 180);
  for (int y = 0; y < box_height; y++)
    for (int x = 0; x < box_width; x++) {
      double across = x + 0.5 - box_width / 2.0;
      double down = y + 0.5 - box_height / 2.0;
      double u = ((across * cosine + down * sine) / pose->width + 0.5) * size.x;
      double v = ((down * cosine - across * sine) / pose->height + 0.5) * size.y;
      if (pose->tiling.on) {
        u = trace_tiling (x + 0.5, pose->width, size.x, pose->tiling.left, pose->tiling.right);
        v = trace_tiling (y + 0.5, pose->height, size.y, pose->tiling.top, pose->tiling.bottom);
      }
      if (u >= 0 && v >= 0 && u < size.x && v < size.y)
        FK_PIXEL_AT (picture, x, y) = fk_scene_tile_pixel (&art, pose->flips, (FkPoint){ (int) u, (int) v });
    }
  return picture;
}

/* A cycle gives each frame the same time, so a longer one is repeated. */
static void
add_cycle (FkBuild *build, FkSprite *sprite, const GArray *steps)
{
  gint64 ticks = 0;
  gint64 total = 0;
  for (guint i = 0; i < steps->len; i++) {
    ticks = fk_greatest_common_divisor (ticks, g_array_index (steps, FkSceneStep, i).ticks);
    total += g_array_index (steps, FkSceneStep, i).ticks;
  }

  FkCycle *cycle = fk_list_append (sprite->cycles, &fk_cycle_schema);
  fk_set_text (&cycle->name, "idle");
  cycle->ticks = (int) CLAMP (MAX (ticks, total / MAX (steps->len, LONGEST_CYCLE)), 1, G_MAXINT16);
  if (cycle->ticks != ticks)
    fk_notices_add (build->scene->notices,
                    ngettext ("The frame times of sprite \"%s\" were rounded to steps of %d tick.",
                              "The frame times of sprite \"%s\" were rounded to steps of %d ticks.",
                              cycle->ticks),
                    sprite->name, cycle->ticks);
  for (int i = 0; i < (int) steps->len; i++) {
    int repeats = MAX (1, (g_array_index (steps, FkSceneStep, i).ticks + cycle->ticks / 2) / cycle->ticks);
    while (repeats-- > 0)
      g_array_append_val (cycle->frames, i);
  }
}

/* Frames that are plain rectangles of one sheet can be cut again when that changes. */
static void
remember_cut (FkBuild *build, FkSprite *sprite, FkSceneTile *tile, const FkSceneStep *steps, guint n_steps)
{
  const FkPicture *picture = tile->sheet->picture;
  for (guint i = 0; i < n_steps; i++)
    if (steps[i].tile->sheet != tile->sheet || steps[i].tile->area.width != sprite->width
        || steps[i].tile->area.height != sprite->height
        || steps[i].tile->area.x + sprite->width > picture->width
        || steps[i].tile->area.y + sprite->height > picture->height || n_steps > FK_MAX_FRAMES)
      return;

  sprite->sheet = fk_build_sheet (build, tile->sheet, FK_SHEET_SPRITES);
  sprite->cut = FK_CUT_RECTANGLES;
  for (guint i = 0; i < n_steps; i++)
    g_array_append_val (sprite->cut_areas, steps[i].tile->area);
}

static FkId
make_sprite (FkBuild *build, const FkSceneObject *object, const Pose *pose, GError **error)
{
  FkSceneTile *tile = object->tile;
  FkSceneStep still = { tile };
  const FkSceneStep *steps = tile->steps != NULL ? &g_array_index (tile->steps, FkSceneStep, 0) : &still;
  guint n_steps = tile->steps != NULL ? MIN (tile->steps->len, G_MAXUINT16) : 1;

  g_autoptr (FkSprite) sprite = fk_record_new (FK_KIND_SPRITE);
  fk_set_text (&sprite->name, *object->type != '\0' ? object->type
                              : *tile->name != '\0' ? tile->name
                                                    : tile->sheet->name);
  sprite->width = MAX (object->box.width, 1);
  sprite->height = MAX (object->box.height, 1);
  FkArea drawn =
      object->picture.width > 0 ? object->picture : (FkArea){ 0, 0, sprite->width, sprite->height };
  for (guint i = 0; i < n_steps; i++) {
    if (!count_pixels (build, MAX (drawn.width, sprite->width), MAX (drawn.height, sprite->height), error))
      return 0;
    FkFrame *frame = fk_list_append (sprite->frames, &fk_frame_schema);
    frame->picture = draw_posed (steps[i].tile, pose, drawn.width, drawn.height);
    frame->x = CLAMP (drawn.x, -FK_MAX_SPRITE_SIZE, FK_MAX_SPRITE_SIZE);
    frame->y = CLAMP (drawn.y, -FK_MAX_SPRITE_SIZE, FK_MAX_SPRITE_SIZE);
  }
  if (n_steps > 1 && n_steps == tile->steps->len)
    add_cycle (build, sprite, tile->steps);
  if (is_as_drawn (tile, pose))
    remember_cut (build, sprite, tile, steps, n_steps);
  else if (fmod (pose->degrees, 90) != 0)
    fk_notices_add (build->scene->notices,
                    _ ("The rotated pictures of \"%s\" were drawn again, pixel by pixel."), sprite->name);
  return add_sprite (build, g_steal_pointer (&sprite));
}

/* The object shows one frame where that lies, and the placement is the box round it. */
static void
place_exported (const FkBuild *build, const FkSceneTile *tile, FkPlacement *placement)
{
  const FkSprite *sprite = fk_document_find (build->document, FK_KIND_SPRITE, tile->sprite->id);
  const FkFrame *frame = fk_list_item (sprite->frames, tile->frame);
  placement->sprite = sprite->record.id;
  placement->x = fk_to_coordinate (
      placement->x - (placement->mirrored ? sprite->width - frame->x - frame->picture->width : frame->x));
  placement->y = fk_to_coordinate (placement->y - frame->y);
}

/* Objects with the same description share a sprite. */
static char *
describe_picture (const FkSceneObject *object, const Pose *pose)
{
  const FkTiling *tiling = &pose->tiling;
  GString *text = g_string_new (NULL);
  g_string_printf (text, "%u %d %d %d %a", object->tile->number, pose->flips, pose->width, pose->height,
                   pose->degrees);
  if (tiling->on && !is_as_drawn (object->tile, pose))
    g_string_append_printf (text, " tiled %d %d %d %d", tiling->top, tiling->right, tiling->bottom,
                            tiling->left);
  if (object->picture.width > 0)
    g_string_append_printf (text, " at %d %d in %d %d", object->picture.x, object->picture.y,
                            object->box.width, object->box.height);
  return g_string_free (text, FALSE);
}

gboolean
fk_build_object_picture (FkBuild *build, const FkSceneObject *object, FkPlacement *placement, GError **error)
{
  Pose pose = { .flips = object->flips,
                .width = object->stretched_width,
                .height = object->stretched_height,
                .degrees = object->degrees,
                .tiling = object->tiling };
  placement->mirrored = pose.flips & FK_FLIP_X && pose.degrees == 0;
  if (placement->mirrored)
    pose.flips &= ~FK_FLIP_X;
  if (object->tile->sprite != NULL && is_as_drawn (object->tile, &pose)) {
    place_exported (build, object->tile, placement);
    return TRUE;
  }

  g_autofree char *key = describe_picture (object, &pose);
  placement->sprite = GPOINTER_TO_UINT (g_hash_table_lookup (build->sprites, key));
  if (placement->sprite == 0) {
    placement->sprite = make_sprite (build, object, &pose, error);
    g_hash_table_insert (build->sprites, g_steal_pointer (&key), GUINT_TO_POINTER (placement->sprite));
  }
  return placement->sprite != 0;
}
