#include "model/starter/props.h"

#include "model/colour/reduce.h"
#include "model/colour/usage.h"
#include "model/starter/parts.h"

enum { TALL = 28 };

/* clang-format off */
static const struct {
  const char *name;
  const char *art[TALL + 1];
} props[] = {
  { "key", {
    "..0000..........",
    ".07ff70.........",
    "07f6677000000000",
    "07600677ffff7770",
    "0760067666666660",
    "0677766000650650",
    ".056650..0650650",
    "..0000...0000000" } },
  { "switch", {
    "...........000..",
    "..........01f10.",
    "..........01110.",
    ".........031140.",
    "........032000..",
    ".......0320.....",
    ".....00320......",
    "....03ff3200....",
    "...03f3332220...",
    ".00033322222000.",
    "0333333333333320",
    "0222222222222220" } },
  { "checkpoint", {
    ".000............",
    "07f60...........",
    "07660...........",
    ".030000000......",
    ".0320bbbba000...",
    ".0320bbaaaaa900.",
    ".0320baaaaaa9990",
    ".0320aaaaa99900.",
    ".0320aa999000...",
    ".032099000......",
    ".032000.........",
    ".0320...........",
    ".0320...........",
    ".0320...........",
    ".0320...........",
    ".0320...........",
    ".0320...........",
    ".0320...........",
    ".0320...........",
    ".0320...........",
    ".0320...........",
    "003200..........",
    "0f33220.........",
    "0322220........." } },
  { "exit", {
    ".....000000.....",
    "...00f3f33300...",
    "..0f3323323320..",
    ".0f320000002320.",
    ".0320cccccc0220.",
    "0f30cccccccc0320",
    "0320cccccccc0220",
    "0220cccccccc0000",
    "0f30ccccfccc0320",
    "0330ccccffcc0320",
    "0320cffffffc0220",
    "0000cffffffe0220",
    "0f30ccccfecc0000",
    "0330cccceccc0320",
    "0320cccccccc0320",
    "0220cccccccc0220",
    "0000cccccccc0220",
    "0f30cccccccc0000",
    "0330cccccccc0320",
    "0320cccccccc0320",
    "0220cdcdcdcd0220",
    "0000dcdcdcdc0220",
    "0f30dddddddd0000",
    "0330dededede0320",
    "0320eeeeeeee0220",
    "0000000000000000",
    "0ff3333333333320",
    "0322222222222220" } },
};
/* clang-format on */

static gboolean
changes (const FkLevel *level, const FkPalette *palette, int entry)
{
  for (guint i = 0; i < palette->cycles->len; i++) {
    const FkColourCycle *cycle = fk_list_item (palette->cycles, i);
    if (entry >= cycle->first && entry <= cycle->last)
      return TRUE;
  }
  for (guint i = 0; i < level->gradients->len; i++)
    if (g_array_index (level->gradients, FkGradient, i).entry == entry)
      return TRUE;
  return FALSE;
}

/* A palette of up to 16 fits every target whole. From a larger one, a new colour might not. */
static void
recolour (FkPicture *picture, FkDocument *document, const FkLevel *level)
{
  const FkPalette *palette = fk_document_find (document, FK_KIND_PALETTE, level->palette);
  g_autoptr (FkStacks) stacks = fk_stacks_new (document, level);
  FkUsage usage = { 0 };
  fk_usage_count (document, stacks, &usage);

  FkColour colours[FK_MAX_COLOURS] = { 0 };
  FkPixel entries[FK_MAX_COLOURS] = { 0 };
  int n = 0;
  for (guint entry = 0; entry < palette->colours->len; entry++)
    if ((palette->colours->len <= FK_N_INKS || usage.tiles[entry] + usage.sprites[entry] > 0)
        && !changes (level, palette, (int) entry)) {
      colours[n] = fk_palette_colour (palette, entry);
      entries[n++] = (FkPixel) entry;
    }
  for (int i = 0; i < picture->width * picture->height; i++)
    if (picture->pixels[i] != FK_CLEAR)
      picture->pixels[i] =
          entries[fk_colour_nearest (colours, MAX (n, 1), fk_starter_colours[picture->pixels[i]])];
}

FkSprite *
fk_prop_new (const char *name, FkDocument *document, const FkLevel *level)
{
  for (gsize i = 0; i < G_N_ELEMENTS (props); i++)
    if (g_str_equal (props[i].name, name)) {
      FkSprite *sprite =
          fk_starter_sprite_new (name, props[i].art, (int) g_strv_length ((GStrv) props[i].art));
      recolour (g_array_index (sprite->frames, FkFrame, 0).picture, document, level);
      return sprite;
    }
  g_return_val_if_reached (NULL);
}
