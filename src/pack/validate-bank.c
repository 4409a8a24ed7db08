#include "engine/video/images.h"
#include "model/records/sprite.h"
#include "pack/validator.h"

static gboolean
animations_are_sound (const Context *context)
{
  const FkPackBank *bank = context->bank;
  const FkPackStep *steps = fk_table_in (context->tables.start, &bank->steps);
  FOR_EACH (FkPackStep, step, context->tables, bank, steps)
    if (fk_u16 (step->code) >= COUNT (bank, tiles) || fk_u16 (step->ticks) == 0)
      return FALSE;

  FOR_EACH (FkPackAnimation, animation, context->tables, bank, animations) {
    if (fk_u16 (animation->code) >= COUNT (bank, tiles)
        || !within (fk_u32 (animation->first_step), fk_u16 (animation->n_steps), COUNT (bank, steps)))
      return FALSE;
    guint64 period = 0;
    for (guint i = 0; i < fk_u16 (animation->n_steps); i++)
      period += fk_u16 (steps[fk_u32 (animation->first_step) + i].ticks);
    if (period == 0 || period > G_MAXINT32 || period != fk_u32 (animation->period))
      return FALSE;
  }
  return TRUE;
}

static gboolean
tiles_are_sound (const Context *context)
{
  const FkPackBank *bank = context->bank;
  FOR_EACH (FkPackTile, tile, context->tables, bank, tiles)
    if (fk_u16 (tile->shape) >= COUNT (bank, shapes)
        || !is_index_or_none (tile->animation, COUNT (bank, animations))
        || !is_index_or_none (tile->cover, COUNT (bank, covers)))
      return FALSE;
  FOR_EACH (FkPackShape, shape, context->tables, bank, shapes)
    for (int x = 0; x < FK_TILE_SIZE; x++)
      if (shape->heights[x] > FK_TILE_SIZE)
        return FALSE;
  FOR_EACH (FkPackCover, cover, context->tables, bank, covers)
    if (fk_u16 (cover->priority) != FK_NONE
        && (cover + 1 == end || fk_u16 (cover->image) >= COUNT (bank, images)))
      return FALSE;
  return within (0, (guint64) COUNT (bank, tiles) * 2 * FK_TILE_SIZE * fk_u16 (bank->planes),
                 context->graphics.size);
}

static guint32
size_of_image (const Context *context, const FkPackImage *image)
{
  guint16 planes = fk_u16 (context->bank->planes);
  return fk_image_size (planes, (guint16) fk_target_mask_planes (context->target, planes),
                        fk_u16 (image->words), fk_u16 (image->rows));
}

static gboolean
frames_are_sound (const Context *context)
{
  const FkPackBank *bank = context->bank;
  FOR_EACH (FkPackImage, image, context->tables, bank, images)
    if (fk_u16 (image->words) == 0 || fk_u16 (image->words) > FK_MAX_IMAGE_WORDS || fk_u16 (image->rows) == 0
        || fk_u16 (image->rows) > FK_MAX_IMAGE_ROWS || fk_u32 (image->offset) % 2 != 0
        || !within (fk_u32 (image->offset), size_of_image (context, image), context->graphics.size))
      return FALSE;
  FOR_EACH (FkPackFrame, frame, context->tables, bank, frames)
    if (!within (fk_u16 (frame->first_image), fk_u16 (frame->n_images), COUNT (bank, images)))
      return FALSE;
  FOR_EACH (FkBe16, frame, context->tables, bank, cycle_frames)
    if (fk_u16 (*frame) >= COUNT (bank, frames))
      return FALSE;
  FOR_EACH (FkPackCycle, cycle, context->tables, bank, cycles)
    if (fk_u16 (cycle->ticks) == 0
        || (fk_u16 (cycle->directions) != 1 && fk_u16 (cycle->directions) != FK_DIRECTIONS)
        || !within (fk_u16 (cycle->first), (guint64) fk_u16 (cycle->length) * fk_u16 (cycle->directions),
                    COUNT (bank, cycle_frames)))
      return FALSE;
  return TRUE;
}

static guint64
size_of_frames (const Context *context, const FkPackSprite *sprite)
{
  const FkPackFrame *frames = fk_table_in (context->tables.start, &context->bank->frames);
  const FkPackImage *images = fk_table_in (context->tables.start, &context->bank->images);
  guint64 size = 0;
  for (guint i = 0; i < fk_u16 (sprite->n_frames) && size <= context->graphics.size; i++) {
    const FkPackFrame *frame = &frames[fk_u16 (sprite->first_frame) + i];
    for (guint k = 0; k < fk_u16 (frame->n_images); k++)
      size += size_of_image (context, &images[fk_u16 (frame->first_image) + k]);
  }
  return size;
}

static gboolean
sprites_are_sound (const Context *context)
{
  const FkPackBank *bank = context->bank;
  const FkPackCycle *cycles = fk_table_in (context->tables.start, &bank->cycles);
  guint64 mirrors_size = 0;
  FOR_EACH (FkPackSprite, sprite, context->tables, bank, sprites) {
    if (!within (fk_u16 (sprite->first_frame), fk_u16 (sprite->n_frames), COUNT (bank, frames)))
      return FALSE;
    if (fk_u16 (sprite->flags) & FK_SPRITE_SUITS_HARDWARE && fk_u16 (bank->planes) < FK_SPRITE_PLANES)
      return FALSE;
    for (FkPose pose = 0; pose < FK_N_POSES; pose++) {
      guint cycle = fk_u16 (sprite->poses[pose]);
      if (cycle != FK_NONE && (cycle >= COUNT (bank, cycles) || fk_u16 (cycles[cycle].length) == 0))
        return FALSE;
    }
    mirrors_size += fk_u16 (sprite->flags) & FK_SPRITE_HAS_MIRRORS ? size_of_frames (context, sprite) : 0;
    if (mirrors_size > context->graphics.size)
      return FALSE;
  }
  return mirrors_size == fk_u32 (bank->mirrors_size);
}

/* The engine counts these in 16 bits, and keeps the last number for none. */
static gboolean
counts_are_sound (const FkPackBank *bank)
{
  return COUNT (bank, tiles) <= FK_NONE && COUNT (bank, shapes) <= FK_NONE
         && COUNT (bank, animations) <= FK_NONE && COUNT (bank, sprites) < FK_NONE
         && COUNT (bank, frames) < FK_NONE && COUNT (bank, cycles) < FK_NONE
         && COUNT (bank, images) < FK_NONE;
}

gboolean
fk_bank_is_sound (Context *context, Block head)
{
  const FkPackBank *bank = context->bank;
  int planes = fk_u16 (bank->planes);
  const FkTarget *target = context->target;
  int most_planes = MAX (target->max_planes, target->has_half_brite ? FK_HALF_BRITE_PLANES : 0);
  if (planes < target->min_planes || planes > most_planes
      || !find_section (context->pack, bank->section, &context->tables)
      || !find_section (context->pack, bank->graphics, &context->graphics))
    return FALSE;

  FOR_EACH (FkPackType, type, head, context->pack, types)
    if (!is_name (head, type->name) || !look_is_sound (bank, &type->look))
      return FALSE;

  Block tables = context->tables;
  return HOLDS (tables, bank, tiles, FkPackTile) && HOLDS (tables, bank, shapes, FkPackShape)
         && HOLDS (tables, bank, animations, FkPackAnimation) && HOLDS (tables, bank, steps, FkPackStep)
         && HOLDS (tables, bank, covers, FkPackCover) && HOLDS (tables, bank, sprites, FkPackSprite)
         && HOLDS (tables, bank, cycles, FkPackCycle) && HOLDS (tables, bank, cycle_frames, FkBe16)
         && HOLDS (tables, bank, frames, FkPackFrame) && HOLDS (tables, bank, images, FkPackImage)
         && counts_are_sound (bank) && tiles_are_sound (context) && animations_are_sound (context)
         && frames_are_sound (context) && sprites_are_sound (context);
}
