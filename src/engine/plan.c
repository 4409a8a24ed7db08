#include "engine/plan.h"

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
take (uint32_t *used, uint32_t size)
{
  uint32_t at = *used;
  *used += (size + 7) & ~7U;
  return at;
}

static uint32_t
take_array (uint32_t *used, const FkPackTable *table, uint16_t item_size)
{
  return take (used, fk_multiply ((uint16_t) fk_u32 (table->count), item_size));
}

static uint32_t
take_section (uint32_t *used, const FkPackSection *section, bool usable_in_place)
{
  return take (used, usable_in_place && !fk_section_is_compressed (section) ? 0 : fk_u32 (section->size));
}

static uint32_t
take_barrel (FkPlan *plan, const FkPackLevel *level, uint32_t bytes)
{
  uint32_t slide =
      fk_multiply ((uint16_t) (fk_u16 (level->stride) - plan->geometry.columns), plan->geometry.column_bytes);
  return take (&plan->chip_size, MARGIN + bytes + slide + MARGIN) + MARGIN;
}

static void
plan_chip (FkPlan *plan, const FkPackHead *pack, const FkPackLevel *level, bool pack_in_chip)
{
  const FkPackBank *bank = fk_pack_bank (pack, level->bank);
  const FkGeometry *shape = &plan->geometry;
  FkTargetId target = fk_u16 (pack->target);
  uint32_t *used = &plan->chip_size;

  *used = 0;
  for (int i = 0; i < plan->n_buffers; i++)
    plan->buffers[i] = target == FK_TARGET_ST
                           ? take (used, FK_ATARI_LINES * FK_ATARI_LINE_BYTES)
                           : take_barrel (plan, level, shape->bytes << (target == FK_TARGET_STE));
  for (int i = 0; i < plan->n_barrels; i++)
    plan->barrels[i] = take_barrel (plan, level, shape->bytes);
  for (int i = 0; i < plan->n_buffers && fk_level_has (level, FK_LEVEL_PARALLAX); i++)
    plan->backs[i] = take_barrel (plan, level, shape->bytes);

  uint16_t n_lists = fk_pack_is_amiga (pack) ? plan->n_buffers : 0;
  plan->panels =
      take (used, fk_multiply (target == FK_TARGET_STE ? 1 : n_lists, fk_panel_size (&level->panel)));
  plan->copper_lists = take (used, n_lists > 0 ? FK_COPPER_ENTRIES_SIZE : 0);
  for (uint16_t i = 0; i < n_lists; i++)
    take (used, fk_copper_list_size (level, target));
  plan->sprites = take (used, fk_multiply (n_lists, fk_sprite_channels_size (level)));
  plan->text = take (used, fk_text_size (shape));
  plan->wire_tiles = take_array (used, &bank->shapes, shape->tile_bytes);
  plan->mirrors = take (used, fk_u32 (bank->mirrors_size));
  plan->graphics = take_section (used, fk_pack_section (pack, bank->graphics), pack_in_chip);
}

static void
plan_other (FkPlan *plan, const FkPackHead *pack, const FkPackLevel *level)
{
  const FkPackBank *bank = fk_pack_bank (pack, level->bank);
  uint32_t *used = &plan->other_size;

  *used = 0;
  plan->images = take_array (used, &bank->images, 2 * sizeof (FkImage));
  plan->tile_addresses = take_array (used, &bank->tiles, sizeof (FkAddress));
  plan->clocks = take_array (used, &bank->animations, sizeof (FkClock));
  plan->bank_data = take_section (used, fk_pack_section (pack, bank->section), true);
  plan->level_data = take_section (used, fk_pack_section (pack, level->section), false);
  plan->collected = take (used, fk_u32 (level->objects.count) / 8 + 1);
}

void
fk_plan (FkPlan *plan, const FkPackHead *pack, uint16_t level_index, bool pack_in_chip, uint32_t chip_limit)
{
  const FkPackLevel *level = fk_pack_level (pack, level_index);
  uint16_t wanted = fk_u16 (level->buffers);
  bool has_phases = fk_u16 (pack->target) == FK_TARGET_ST;

  plan->geometry = geometry_of (pack, level);
  plan->n_barrels = has_phases ? fk_divide (FK_TILE_SIZE, fk_u16 (level->view_step)).quotient : 1;
  plan->n_buffers = wanted != 0 ? wanted : FK_MAX_BUFFERS;
  plan_chip (plan, pack, level, pack_in_chip);
  if (wanted == 0 && plan->chip_size > chip_limit) {
    plan->n_buffers = 2;
    plan_chip (plan, pack, level, pack_in_chip);
  }
  plan_other (plan, pack, level);
}

uint32_t
fk_plan_stock_chip_size (const FkPackHead *pack)
{
  /* Less the system's share, and on the machines with one kind of memory the player's. */
  static const uint32_t free[FK_N_TARGETS] = { FK_A500_FREE_CHIP, 1400000, 830000, 830000 };
  uint32_t size = free[fk_u16 (pack->target)];
  uint32_t taken = fk_u16 (pack->target) == FK_TARGET_AMIGA ? 0 : fk_u32 (pack->size);
  return size > taken ? size - taken : 0;
}
