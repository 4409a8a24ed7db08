#include "engine/plan.h"

#include "engine/lz4.h"
#include "engine/video/amiga/room.h"
#include "engine/video/images.h"
#include "engine/video/panel.h"
#include "engine/video/text.h"
#include "engine/video/tiles.h"

/* A plot that is clipped at the side of the window still passes over the words beside it. */
enum { MARGIN = 32 };

static FkGeometry
geometry_of (const FkPackHead *pack, const FkPackLevel *level)
{
  FkGeometry shape = { fk_u16 (level->view_left), fk_u16 (level->view_width), fk_u16 (level->view_height),
                       fk_u16 (fk_pack_bank (pack, level->bank)->planes) };
  bool amiga = fk_pack_is_amiga (pack);
  bool scrolls_finely = fk_u16 (pack->target) != FK_TARGET_ST;
  uint16_t fetch = fk_u16 (level->effects.fetch_words);

  shape.ripple = fk_u16 (level->effects.water.ripple);
  if (shape.ripple > 0)
    shape.view_width += FK_TILE_SIZE;
  shape.columns = (uint16_t) (shape.view_width / FK_TILE_SIZE + scrolls_finely);
  shape.plane_words = (uint16_t) ((shape.columns + fetch - 1) & -fetch);
  shape.rows = fk_barrel_rows (fk_u16 (pack->target), shape.view_height);
  shape.height = (uint16_t) (shape.rows * FK_TILE_SIZE);
  shape.line_bytes = (uint16_t) (2 * fk_multiply (shape.plane_words, shape.planes));
  shape.column_bytes = amiga ? 2 : FK_ATARI_COLUMN_BYTES;
  shape.tile_bytes = (uint16_t) (2 * FK_TILE_SIZE * shape.planes);
  shape.mask_planes = amiga ? shape.planes : 1;
  shape.bytes = fk_multiply (shape.height, shape.line_bytes);
  return shape;
}

/* The widest fetch needs its planes at multiples of eight. */
static uint32_t
take (FkBlock *block, FkMemoryUse use, uint32_t size)
{
  uint32_t at = block->size;
  size = (size + 7) & ~7U;
  block->size += size;
  block->uses[use] += size;
  return at;
}

static uint32_t
take_array (FkBlock *block, FkMemoryUse use, const FkPackTable *table, uint16_t item_size)
{
  return take (block, use, fk_multiply ((uint16_t) fk_u32 (table->count), item_size));
}

static uint32_t
room_for (const FkPackSection *section, bool is_usable_in_place)
{
  return is_usable_in_place && !fk_section_is_compressed (section) ? 0 : fk_lz4_room (fk_u32 (section->size));
}

static uint32_t
take_graphics (FkPlan *plan, const FkPackHead *pack, const FkPackBank *bank, FkSectionsHome home)
{
  uint32_t room = room_for (fk_pack_section (pack, bank->graphics), home == FK_SECTIONS_IN_CHIP);
  if (room == 0)
    return 0;
  uint32_t at = take_array (&plan->chip, FK_MEMORY_TILES, &bank->tiles, plan->geometry.tile_bytes);
  take (&plan->chip, FK_MEMORY_SPRITES, room - (plan->chip.size - at));
  return at;
}

static uint32_t
take_barrel (FkPlan *plan, FkMemoryUse use, const FkPackLevel *level, uint32_t bytes)
{
  uint32_t slide =
      fk_multiply ((uint16_t) (fk_u16 (level->stride) - plan->geometry.columns), plan->geometry.column_bytes);
  return take (&plan->chip, use, MARGIN + bytes + slide + MARGIN) + MARGIN;
}

static void
take_buffers (FkPlan *plan, FkTargetId target, const FkPackLevel *level)
{
  FkBlock *chip = &plan->chip;
  uint32_t bytes = plan->geometry.bytes;
  uint32_t buffer_bytes = target == FK_TARGET_STE ? fk_multiply ((uint16_t) bytes, plan->n_turns) : bytes;

  take (chip, FK_MEMORY_BUFFERS, target == FK_TARGET_ST ? -chip->size % FK_CHIP_ALIGNMENT : 0);
  for (int i = 0; i < plan->n_buffers; i++)
    plan->buffers[i] = target == FK_TARGET_ST
                           ? take (chip, FK_MEMORY_BUFFERS, FK_ATARI_LINES * FK_ATARI_LINE_BYTES)
                           : take_barrel (plan, FK_MEMORY_BUFFERS, level, buffer_bytes);
  for (int i = 0; i < plan->n_barrels; i++)
    plan->barrels[i] = take_barrel (plan, FK_MEMORY_BUFFERS, level, bytes);
  for (int i = 0; i < plan->n_buffers && fk_level_has (level, FK_LEVEL_PARALLAX); i++)
    plan->backs[i] = take_barrel (plan, FK_MEMORY_PARALLAX, level, bytes);
}

/* A bank comes first in both blocks, so that it can stay there from one of its levels to the next. */
static void
plan_chip (FkPlan *plan, const FkPackHead *pack, const FkPackLevel *level, FkSectionsHome home)
{
  const FkPackBank *bank = fk_pack_bank (pack, level->bank);
  FkTargetId target = fk_u16 (pack->target);
  FkBlock *chip = &plan->chip;

  plan->graphics = take_graphics (plan, pack, bank, home);
  take_buffers (plan, target, level);

  uint16_t n_lists = fk_pack_is_amiga (pack) ? plan->n_buffers : 0;
  plan->panels = take (chip, FK_MEMORY_PANEL,
                       fk_multiply (target == FK_TARGET_STE ? 1 : n_lists, fk_panel_size (&level->panel)));
  plan->copper_lists = take (chip, FK_MEMORY_COPPER, n_lists > 0 ? FK_COPPER_ENTRIES_SIZE : 0);
  for (uint16_t i = 0; i < n_lists; i++)
    take (chip, FK_MEMORY_COPPER, fk_copper_list_size (level, target));
  plan->sprites = take (chip, FK_MEMORY_SPRITES, fk_multiply (n_lists, fk_sprite_channels_size (level)));
  plan->text = take (chip, FK_MEMORY_BUFFERS, fk_text_size (&plan->geometry));
  plan->wire_tiles = take_array (chip, FK_MEMORY_TILES, &bank->shapes, plan->geometry.tile_bytes);
  plan->mirrors = take (chip, FK_MEMORY_SPRITES, fk_u32 (bank->mirrors_size));
  plan->preshifted = take (chip, FK_MEMORY_SPRITES, plan->preshifted_size);
}

/* The level's own section is always copied, since a game may change the map. */
static void
plan_other (FkPlan *plan, const FkPackHead *pack, const FkPackLevel *level, FkSectionsHome home)
{
  const FkPackBank *bank = fk_pack_bank (pack, level->bank);
  FkBlock *other = &plan->other;

  plan->bank_data = take (other, FK_MEMORY_TILES,
                          room_for (fk_pack_section (pack, bank->section), home != FK_SECTIONS_ON_DISK));
  plan->level_data = take (other, FK_MEMORY_MAP, room_for (fk_pack_section (pack, level->section), false));
  plan->images = take_array (other, FK_MEMORY_SPRITES, &bank->images, 2 * sizeof (FkImage));
  plan->tile_addresses = take_array (other, FK_MEMORY_TILES, &bank->tiles, sizeof (FkAddress));
  plan->clocks = take_array (other, FK_MEMORY_TILES, &bank->animations, sizeof (FkClock));
  plan->collected = take (other, FK_MEMORY_MAP, fk_u32 (level->objects.count) / 8 + 1);
}

static unsigned
extras_wanted_by (const FkPackLevel *level)
{
  return fk_u16 (level->buffers) == 0 ? 1U << FK_EXTRA_THIRD_BUFFER : 0;
}

void
fk_plan_with (FkPlan *plan, const FkPackHead *pack, uint16_t level_index, FkSectionsHome home,
              unsigned extras)
{
  const FkPackLevel *level = fk_pack_level (pack, level_index);
  bool has_phases = fk_u16 (pack->target) == FK_TARGET_ST;

  *plan = (FkPlan){
    .geometry = geometry_of (pack, level),
    .n_barrels = has_phases ? fk_divide (FK_TILE_SIZE, fk_u16 (level->view_step)).quotient : 1,
    .n_turns = 2,
    .extras = (uint16_t) (extras_wanted_by (level) & extras),
    .wanted_extras = (uint16_t) extras_wanted_by (level),
  };
  plan->n_buffers =
      fk_plan_has (plan, FK_EXTRA_THIRD_BUFFER) ? 3 : (uint16_t) fk_max (fk_u16 (level->buffers), 2);
  plan_chip (plan, pack, level, home);
  plan_other (plan, pack, level, home);
}

void
fk_plan_within (FkPlan *plan, const FkPackHead *pack, uint16_t level, FkSectionsHome home, unsigned extras,
                FkRoom room)
{
  unsigned taken = 0;
  for (unsigned extra = 1; extra <= extras; extra <<= 1) {
    fk_plan_with (plan, pack, level, home, taken | (extra & extras));
    if (fk_plan_fits (plan, room))
      taken = plan->extras;
  }
  if (extras == 0 || plan->extras != taken)
    fk_plan_with (plan, pack, level, home, taken);
}

uint32_t
fk_plan_most_preshifted (const FkPackHead *pack, uint16_t level)
{
  /* For each image's tables, with its mirror's. */
  enum { STE_TABLES = 2 * 256, ST_TABLES = 2 * 272, MOST_IN_A_COLUMN = 1792 };
  const FkPackBank *bank = fk_pack_bank (pack, fk_pack_level (pack, level)->bank);
  uint16_t n_images = (uint16_t) fk_u32 (bank->images.count);
  if (fk_pack_is_amiga (pack) || n_images == 0)
    return 0;

  uint32_t tiles = fk_multiply ((uint16_t) fk_u32 (bank->tiles.count), FK_TILE_SIZE * FK_ATARI_COLUMN_BYTES);
  uint32_t art = fk_u32 (fk_pack_section (pack, bank->graphics)->size) - tiles + fk_u32 (bank->mirrors_size);
  uint32_t counts = sizeof (uint16_t) * fk_u32 (bank->sprites.count) + sizeof (uint32_t);
  /* Ten bytes of art become at most 64 of masks on the STE, and 192 of slivers on the ST. */
  if (fk_u16 (pack->target) == FK_TARGET_STE)
    return (art << 3) - art - art / 2 + fk_multiply (n_images, STE_TABLES) + counts;
  return (art << 4) + (art << 2) + fk_multiply (n_images, ST_TABLES) + counts + MOST_IN_A_COLUMN
         + FK_ST_PRESHIFT_SCRATCH;
}

static uint16_t
turns_of (const FkPackLevel *level, const FkGeometry *geometry)
{
  int lowest_row =
      fk_map_rows (FK_TARGET_STE, fk_u16 (level->height), geometry->view_height) - geometry->rows;
  return fk_divide ((uint32_t) lowest_row, geometry->rows).quotient + 2;
}

void
fk_plan_spend_rest (FkPlan *plan, const FkPackHead *pack, uint16_t level_index, FkSectionsHome home,
                    FkRoom room)
{
  const FkPackLevel *level = fk_pack_level (pack, level_index);
  if (fk_pack_is_amiga (pack))
    return;

  uint32_t rest = fk_plan_fits (plan, room) ? (room.chip - fk_plan_needs (plan, room).chip) & ~7U : 0;
  uint32_t most = (fk_plan_most_preshifted (pack, level_index) + 7) & ~7U;
  plan->preshifted_size = most < rest ? most : rest;
  rest -= plan->preshifted_size;

  if (fk_u16 (pack->target) == FK_TARGET_STE) {
    uint32_t turn = fk_multiply ((uint16_t) plan->geometry.bytes, plan->n_buffers);
    plan->level_turns = turns_of (level, &plan->geometry);
    for (; plan->n_turns < plan->level_turns && rest >= turn; rest -= turn)
      plan->n_turns++;
  }
  plan->chip = (FkBlock){ 0 };
  plan_chip (plan, pack, level, home);
}
