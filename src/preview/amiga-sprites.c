/* The hardware sprites, as in chapter 4 of the Hardware Reference Manual. */
#include "preview/amiga-chips.h"

enum { LAST_SLOT_OF_FIRST = 0x17, SLOTS_APART = 4, FIRST_COLOUR = 16 };

static void
read_two_words (const FkAmigaChips *chips, FkSpriteChannel *sprite, guint16 *first, guint16 *second)
{
  *first = fk_model_read (chips->model, sprite->next);
  *second = fk_model_read (chips->model, sprite->next + 2);
  sprite->next += 4;
}

void
fk_chips_start_sprites (FkAmigaChips *chips)
{
  for (FkSpriteChannel *sprite = chips->sprites;
       chips->sprites_are_on && sprite < chips->sprites + FK_SPRITE_CHANNELS; sprite++)
    read_two_words (chips, sprite, &sprite->position, &sprite->control);
}

/* The first Agnus gives the bus to the display a cycle sooner. */
static gboolean
loses_its_slot (const FkAmigaChips *chips, int number)
{
  return LAST_SLOT_OF_FIRST + SLOTS_APART * number
         >= REGISTER (chips, FK_DDFSTRT) - !fk_chips_are_aga (chips);
}

gboolean
fk_chips_fetch_sprites (FkAmigaChips *chips, int line)
{
  gboolean any_shows = FALSE;
  for (int number = 0; chips->sprites_are_on && number < FK_SPRITE_CHANNELS; number++) {
    FkSpriteChannel *sprite = &chips->sprites[number];
    int start = fk_sprite_start (sprite);
    int stop = fk_sprite_stop (sprite);
    if (fk_chips_planes (chips, line) > 0 && loses_its_slot (chips, number))
      continue;

    sprite->is_active = line != stop && (sprite->is_active || line == start);
    if (line == stop)
      read_two_words (chips, sprite, &sprite->position, &sprite->control);
    else if (sprite->is_active)
      read_two_words (chips, sprite, &sprite->planes[0], &sprite->planes[1]);
    any_shows |= sprite->is_active;
  }
  return any_shows;
}

/* A sprite shows a pixel later than the display window would at the same position. */
static int
left_edge (const FkSpriteChannel *sprite)
{
  return ((sprite->position & 0xff) << 1 | (sprite->control & 1)) + 1;
}

static guint
value_at (const FkSpriteChannel *sprite, int x)
{
  guint bit = (guint) (FK_TILE_SIZE - 1 - (x - left_edge (sprite)));
  return sprite->is_active && bit < FK_TILE_SIZE
             ? (sprite->planes[0] >> bit & 1U) | (sprite->planes[1] >> bit & 1U) << 1
             : 0;
}

static guint
pair_at (const FkAmigaChips *chips, guint pair, int x)
{
  const FkSpriteChannel *sprites = &chips->sprites[2 * (gsize) pair];
  guint even = value_at (&sprites[0], x);
  guint odd = value_at (&sprites[1], x);
  if ((even | odd) == 0 || sprites[1].control & FK_SPRITE_ATTACHED)
    return odd << 2 | even;
  return 4 * pair + (even != 0 ? even : odd);
}

void
fk_chips_draw_sprites (const FkAmigaChips *chips, const guint8 *has_playfield, guint8 *indices)
{
  guint pairs_in_front = REGISTER (chips, FK_BPLCON2) >> 3 & 7;
  for (guint number = FK_SPRITE_CHANNELS; number-- > 0;) {
    const FkSpriteChannel *sprite = &chips->sprites[number];
    for (int x = left_edge (sprite); sprite->is_active && x < left_edge (sprite) + FK_TILE_SIZE; x++) {
      guint value = pair_at (chips, number / 2, x);
      if (value != 0 && (number / 2 < pairs_in_front || has_playfield[x] == 0))
        indices[x] = (guint8) (FIRST_COLOUR + value);
    }
  }
}
