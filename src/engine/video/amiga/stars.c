/* The star field: one channel behind the playfield, with a sprite of one pixel for each star. */
#include "engine/video/amiga/sprites.h"

enum { SLOWEST = 3 };

typedef struct {
  int32_t left; /* of a star whose own x is 0 */
  FkBe32 pixel;
} Kind;

/* In the beam's positions. */
typedef struct {
  int16_t left, width, end;
  Kind kinds[SLOWEST + 1]; /* by slowness */
} Sky;

/* `top` is the line of a star whose own y is 0. */
static FK_COLD FkBe32 *
put_stars (FkBe32 *at, const Sky *sky, const FkPackStar *star, const FkPackStar *end, int16_t top)
{
  int16_t left = sky->left;
  int16_t width = sky->width;
  int16_t last = sky->end;
  for (; star < end; star++) {
    int16_t y = (int16_t) (top + fk_s16 (star->y));
    if (y >= last)
      break;
    const Kind *kind = &sky->kinds[fk_s16 (star->slowness)];
    int16_t x = (int16_t) (kind->left + fk_s16 (star->x));
    if (x < left)
      x = (int16_t) (x + width);
    *(FkSpriteHead *) at++ = fk_sprite_head ((uint16_t) x, (uint16_t) y, (uint16_t) (y + 1), 0);
    *at++ = kind->pixel;
    fk_probe_count (FK_WORK_STAR, 1);
  }
  return at;
}

FK_COLD void
fk_amiga_place_stars (FkScreen *screen)
{
  const FkPackLevel *level = screen->stage->level;
  FkAmigaBuffer *buffer = &screen->buffer->amiga;
  uint32_t camera_x = (uint32_t) screen->x + screen->geometry.ripple;
  int16_t water = fk_amiga_water_line (screen);
  if (buffer->stars_x == (int) (camera_x >> 1) && buffer->stars_y == screen->y >> SLOWEST
      && buffer->stars_end == water)
    return;
  buffer->stars_x = (int) (camera_x >> 1);
  buffer->stars_y = screen->y >> SLOWEST;
  buffer->stars_end = water;

  static const uint32_t pixels[SLOWEST + 1] = { 0, 0x80008000, 0x00008000, 0x80000000 };
  const FkMultiplexer *multiplexer = &screen->amiga.multiplexer;
  FkBe32 *channel =
      buffer->channels + fk_multiply (fk_u16 (level->effects.sprite_pairs), multiplexer->channel_size / 2);
  int16_t top = multiplexer->top;
  Sky sky;
  sky.left = (int16_t) (multiplexer->left + screen->geometry.ripple);
  sky.width = fk_s16 (level->view_width);
  sky.end = (int16_t) (top + water);
  for (int slowness = 1; slowness <= SLOWEST; slowness++)
    sky.kinds[slowness] = (Kind){ sky.left - fk_divide (camera_x >> slowness, (uint16_t) sky.width).remainder,
                                  fk_be32 (pixels[slowness]) };
  uint16_t height = screen->geometry.view_height;
  int16_t risen = (int16_t) fk_divide ((uint32_t) buffer->stars_y, height).remainder;

  /* Those that have left at the top come in again at the bottom. */
  const FkPackStar *first = FK_LEVEL_TABLE (screen->stage, effects.stars);
  const FkPackStar *end = first + (uint16_t) fk_u32 (level->effects.stars.count);
  const FkPackStar *topmost = first;
  while (topmost < end && fk_s16 (topmost->y) < risen)
    topmost++;
  channel = put_stars (channel, &sky, topmost, end, (int16_t) (top - risen));
  *put_stars (channel, &sky, first, topmost, (int16_t) (top - risen + height)) = fk_be32 (0);
}
