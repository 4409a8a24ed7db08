#include <glib/gi18n.h>

#include "pack/packer.h"

enum { IMAGE_WIDTH = FK_MAX_IMAGE_WORDS * FK_TILE_SIZE };

typedef struct {
  FkBankWriter *bank;
  GArray *sprites, *frames, *cycles, *cycle_frames;
  guint mirrors_size;
} Writer;

static int
whole_words (int width)
{
  return (width + FK_TILE_SIZE - 1) / FK_TILE_SIZE * FK_TILE_SIZE;
}

/* The columns to keep: all of them, unless leaving blank ones out saves a word. */
static FkArea
columns_to_keep (const FkPicture *picture)
{
  int left = picture->width;
  int right = 0;
  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++)
      if (FK_PIXEL_AT (picture, x, y) != FK_CLEAR) {
        left = MIN (left, x);
        right = MAX (right, x + 1);
      }
  if (whole_words (MAX (right - left, 0)) == whole_words (right))
    left = 0;
  return (FkArea){ left, 0, whole_words (MAX (right - left, 0)), picture->height };
}

static void
find_spot (FkPackFrame *frame, const FkPicture *picture, FkPoint origin)
{
  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++)
      if (FK_PIXEL_AT (picture, x, y) != FK_CLEAR) {
        frame->spot_x = fk_be16 ((guint) (origin.x + x));
        frame->spot_y = fk_be16 ((guint) (origin.y + y));
        frame->spot_colour = fk_be16 (FK_PIXEL_AT (picture, x, y));
        return;
      }
}

/* `picture` is in fitted indices. */
static void
add_frame (Writer *writer, const FkPicture *picture, FkPoint origin, gboolean mirrored)
{
  guint first_image = writer->bank->images->len;
  FkArea kept = columns_to_keep (picture);
  int most_rows = writer->bank->packer->options->target->max_image_rows;
  for (int x = 0; x < kept.width; x += IMAGE_WIDTH)
    for (int y = 0; y < kept.height; y += most_rows) {
      FkArea part = { kept.x + x, y, MIN (kept.width - x, IMAGE_WIDTH), most_rows };
      guint size = fk_pack_image (writer->bank, picture, part, origin);
      writer->mirrors_size += mirrored ? size : 0;
    }

  FkPackFrame frame = { fk_be16 (first_image), fk_be16 (writer->bank->images->len - first_image) };
  find_spot (&frame, picture, origin);
  g_array_append_val (writer->frames, frame);
}

static FkPicture *
fitted (const FkPicture *source, const FkFit *fit)
{
  FkPicture *picture = fk_picture_new (source->width, source->height);
  for (gsize i = 0; i < (gsize) source->width * (gsize) source->height; i++)
    if (source->pixels[i] != FK_CLEAR)
      picture->pixels[i] = fit->index[source->pixels[i]];
  return picture;
}

static void
add_cycle (Writer *writer, const FkCycle *cycle, guint first_frame, guint n_frames)
{
  guint directions = cycle->eight_ways && cycle->frames->len >= FK_DIRECTIONS ? FK_DIRECTIONS : 1;
  FkPackCycle packed = { fk_be16 (writer->cycle_frames->len),
                         fk_be16 (n_frames > 0 ? cycle->frames->len / directions : 0),
                         fk_be16 ((guint) cycle->ticks), fk_be16 (directions) };
  g_array_append_val (writer->cycles, packed);
  for (guint i = 0; n_frames > 0 && i < cycle->frames->len; i++) {
    FkBe16 frame = fk_be16 (first_frame + MIN ((guint) g_array_index (cycle->frames, int, i), n_frames - 1));
    g_array_append_val (writer->cycle_frames, frame);
  }
}

static FkBe16
cycle_of_pose (const FkSprite *sprite, FkPose pose, guint first_cycle)
{
  static const char *const names[FK_N_POSES] = { "idle", "walk", "jump", "climb", "shot" };
  const FkCycle *cycle = sprite->frames->len > 0 ? fk_sprite_cycle_for (sprite, names[pose]) : NULL;
  if (cycle == NULL || (pose == FK_POSE_SHOT && g_ascii_strcasecmp (cycle->name, names[pose]) != 0))
    return fk_be16 (FK_NONE);
  return fk_be16 (first_cycle + (guint) (cycle - (const FkCycle *) sprite->cycles->data));
}

static FkPixel
pixel_in_box (const FkFrame *frame, int x, int y)
{
  return x >= frame->x && x < frame->x + frame->picture->width ? FK_PIXEL_AT (frame->picture, x - frame->x, y)
                                                               : FK_CLEAR;
}

static gboolean
is_symmetric (const FkSprite *sprite)
{
  for (guint i = 0; i < sprite->frames->len; i++) {
    const FkFrame *frame = &g_array_index (sprite->frames, FkFrame, i);
    for (int y = 0; y < frame->picture->height; y++)
      for (int x = frame->x; x < frame->x + frame->picture->width; x++)
        if (pixel_in_box (frame, x, y) != pixel_in_box (frame, sprite->width - 1 - x, y))
          return FALSE;
  }
  return TRUE;
}

static void
add_frames (Writer *writer, const FkSprite *sprite, FkSpriteNeed need, FkPackSprite *packed)
{
  const FkFit *fit = writer->bank->fit;
  gboolean mirrored = need == FK_NEED_MIRRORS && !is_symmetric (sprite);
  gboolean suits_hardware = fk_sprite_suits_hardware (sprite, fit);
  packed->n_frames = fk_be16 (sprite->frames->len);
  packed->flags =
      fk_be16 ((mirrored ? FK_SPRITE_HAS_MIRRORS : 0) | (suits_hardware ? FK_SPRITE_SUITS_HARDWARE : 0));
  for (guint i = 0; i < sprite->frames->len; i++) {
    const FkFrame *frame = &g_array_index (sprite->frames, FkFrame, i);
    g_autoptr (FkPicture) picture = fitted (frame->picture, fit);
    add_frame (writer, picture, (FkPoint){ frame->x, frame->y }, mirrored);
  }
}

/* A sprite that the bank lacks keeps its cycles and has blank frames, so that all keep their numbers. */
static void
add_sprite (Writer *writer, const FkSprite *sprite, FkSpriteNeed need)
{
  guint first_frame = writer->frames->len;
  FkPackSprite packed = { fk_be16 ((guint) sprite->width), fk_be16 ((guint) sprite->height),
                          fk_be16 (first_frame) };
  for (FkPose pose = 0; pose < FK_N_POSES; pose++)
    packed.poses[pose] =
        need != FK_NEED_NONE ? cycle_of_pose (sprite, pose, writer->cycles->len) : fk_be16 (FK_NONE);
  if (need != FK_NEED_NONE)
    add_frames (writer, sprite, need, &packed);
  g_array_set_size (writer->frames, first_frame + sprite->frames->len);
  g_array_append_val (writer->sprites, packed);

  for (guint i = 0; i < sprite->cycles->len; i++)
    add_cycle (writer, &g_array_index (sprite->cycles, FkCycle, i), first_frame, sprite->frames->len);
}

/* A light figure with a dark outline and an eye, for play-testing before there is any art. It follows
 * the document's own sprites. */
static void
add_stand_in (Writer *writer)
{
  g_autoptr (FkPicture) picture = fk_picture_new (FK_STAND_IN_WIDTH, FK_STAND_IN_HEIGHT);
  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++) {
      gboolean is_outline = x == 0 || y == 0 || x == picture->width - 1 || y == picture->height - 1;
      gboolean is_eye = x / 2 == 4 && y / 4 == 1;
      FK_PIXEL_AT (picture, x, y) =
          (FkPixel) (is_outline || is_eye ? writer->bank->fit->darkest : writer->bank->fit->lightest);
    }

  FkPackSprite sprite = { fk_be16 (FK_STAND_IN_WIDTH), fk_be16 (FK_STAND_IN_HEIGHT),
                          fk_be16 (writer->frames->len), fk_be16 (1), fk_be16 (FK_SPRITE_HAS_MIRRORS) };
  for (FkPose pose = 0; pose < FK_N_POSES; pose++)
    sprite.poses[pose] = fk_be16 (FK_NONE);
  g_array_append_val (writer->sprites, sprite);
  add_frame (writer, picture, (FkPoint){ 0 }, TRUE);
}

gboolean
fk_pack_sprites (FkBankWriter *bank, GError **error)
{
  g_autoptr (GArray) sprites = FK_ARRAY_OF (FkPackSprite);
  g_autoptr (GArray) frames = FK_ARRAY_OF (FkPackFrame);
  g_autoptr (GArray) cycles = FK_ARRAY_OF (FkPackCycle);
  g_autoptr (GArray) cycle_frames = FK_ARRAY_OF (FkBe16);
  Writer writer = { bank, sprites, frames, cycles, cycle_frames };

  const GPtrArray *all = fk_document_list (bank->packer->document, FK_KIND_SPRITE, 0);
  for (guint i = 0; i < all->len; i++)
    add_sprite (&writer, all->pdata[i], bank->sprite_needs[i]);
  add_stand_in (&writer);

  guint most =
      MAX (MAX (sprites->len, frames->len), MAX (MAX (cycles->len, cycle_frames->len), bank->images->len));
  if (MAX (most, fk_u32 (bank->record->covers.count)) >= FK_NONE)
    return fk_fail (error, FK_ERROR_LIMIT,
                    _ ("A pack holds at most 65,534 sprite frames and foreground tiles. Remove some."));

  bank->record->mirrors_size = fk_be32 (writer.mirrors_size);
  bank->record->sprites = fk_section_add_array (bank->tables, sprites);
  bank->record->cycles = fk_section_add_array (bank->tables, cycles);
  bank->record->cycle_frames = fk_section_add_array (bank->tables, cycle_frames);
  bank->record->frames = fk_section_add_array (bank->tables, frames);
  bank->record->images = fk_section_add_array (bank->tables, bank->images);
  return TRUE;
}
