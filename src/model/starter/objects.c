/* The starter's sprites and object types. */
#include <string.h>

#include "model/starter/parts.h"

enum { SIZE = 16 };

/* clang-format off */
static const char *const hero_art[SIZE] = {
  /* standing     |    striding    |      shot      */
  ".....000000....." ".....000000....." "................",
  "....01111110...." "....01111110...." "................",
  "...0111f111100.." "...0111f111100.." "................",
  "...011111111110." "...011111111110." "................",
  "...04477707000.." "...04477707000.." "................",
  "...047777070...." "...047777070...." "................",
  "....06777770...." "....06777770...." "......eeee......",
  ".....066660....." ".....066660....." ".....effffe.....",
  "....0abbbba0...." "..000abbbba000.." ".....effffe.....",
  "...0aabbbbaa0..." ".07aaabbbbaaa70." "......eeee......",
  "...07aabbaa70..." "..000aabbaa000.." "................",
  "....09999990...." "....09999990...." "................",
  "....0cc00cc0...." "...0ccc00ccc0..." "................",
  "....0cc00cc0...." "..0ccc0..0cc00.." "................",
  "....05500550...." ".05550...055550." "................",
  "....05550555...." "..0550....0000.." "................",
};

static const char *const walker_art[SIZE] = {
  "................" "................",
  "................" "................",
  "................" "................",
  ".....00000......" "................",
  "...001111100...." ".....00000......",
  "..01f7111110...." "...001111100....",
  ".0171110011100.." "..01f7111110....",
  ".01111100110ff0." ".0171110011100..",
  "011001111110f00." ".01111100110ff0.",
  "0110011111102220" "011001111110f00.",
  "0111111001102220" "0110011001102220",
  "041111100140220." "0411111001402220",
  ".0444444440000.." ".04444444400000.",
  "..0000000000...." "..0000000000....",
  "..020..020.020.." "...020.020020...",
  ".020...020..020." "...020020.020...",
};

static const char *const ball_art[SIZE] = {
  ".....000000.....",
  "...0066666600...",
  "..066777766650..",
  ".0677ff77666550.",
  ".067ffff7666550.",
  "0667ffff76665540",
  "06677ff776665540",
  "0666777766655540",
  "0666666666655540",
  "0566666666555440",
  "0556666655555440",
  ".05555555555440.",
  ".04555555554440.",
  "..044455544440..",
  "...0044444400...",
  ".....000000.....",
};
/* clang-format on */

FkSprite *
fk_starter_sprite_new (const char *name, const char *const *art, int height)
{
  FkSprite *sprite = fk_record_new (FK_KIND_SPRITE);
  fk_set_text (&sprite->name, name);
  sprite->height = height;
  for (gsize left = 0; left < strlen (art[0]); left += SIZE) {
    FkFrame *frame = fk_list_append (sprite->frames, &fk_frame_schema);
    frame->picture = fk_picture_new (SIZE, height);
    for (int y = 0; y < height; y++)
      for (int x = 0; x < SIZE; x++)
        if (art[y][left + x] != '.')
          FK_PIXEL_AT (frame->picture, x, y) = (FkPixel) g_ascii_xdigit_value (art[y][left + x]);
  }
  return sprite;
}

static void
add_cycle (FkSprite *sprite, const char *name, int first, int last)
{
  FkCycle *cycle = fk_list_append (sprite->cycles, &fk_cycle_schema);
  fk_set_text (&cycle->name, name);
  cycle->ticks = 6;
  for (int frame = first; frame <= last; frame++)
    g_array_append_val (cycle->frames, frame);
}

/* Takes the sprite. */
static FkId
add_type (FkDocument *document, FkSprite *sprite, FkMotion motion, FkTouch touch, int priority)
{
  FkObjectType *type = fk_record_new (FK_KIND_OBJECT_TYPE);
  fk_set_text (&type->name, sprite->name);
  type->sprite = fk_document_add (document, sprite);
  type->motion = (int) motion;
  type->touch = (int) touch;
  type->priority = priority;
  return fk_document_add (document, type);
}

/* These names are not translated, since replays and symbols go by them. */
FkId
fk_starter_add_objects (FkDocument *document)
{
  FkSprite *hero = fk_starter_sprite_new ("hero", hero_art, SIZE);
  add_cycle (hero, "idle", 0, 0);
  add_cycle (hero, "walk", 0, 1);
  add_cycle (hero, "jump", 1, 1);
  add_cycle (hero, "shot", 2, 2);
  add_type (document, hero, FK_MOTION_HERO, FK_TOUCH_NOTHING, 8);

  FkSprite *walker = fk_starter_sprite_new ("walker", walker_art, SIZE);
  add_cycle (walker, "walk", 0, 1);
  FkId walker_type = add_type (document, walker, FK_MOTION_WALKER, FK_TOUCH_ENEMY, 4);

  add_type (document, fk_starter_sprite_new ("ball", ball_art, SIZE), FK_MOTION_STILL, FK_TOUCH_NOTHING, 4);
  return walker_type;
}
