/* Where everything goes in memory while a level plays. The engine allocates nothing: whoever runs it
 * gives the memory that is planned here. The pack's head alone says how much.
 *
 * The player, the preview and the checks all go by this plan, so their figures agree. */
#pragma once

#include "engine/format.h"

enum {
  FK_MAX_BUFFERS = 3,
  FK_MAX_BARRELS = 4,
  FK_MAX_BARREL_ROWS = 17,
};

/* The barrel's shape. Cell (column, row) lies at (row mod rows) * 16 * line_bytes + column * column_bytes:
 * the column is never wrapped, so the window slides sideways through memory. */
typedef struct {
  uint16_t view_left, view_width, view_height; /* with water, the width has spare pixels for the ripple */
  uint16_t planes;
  uint16_t columns, rows, height;
  uint16_t line_bytes; /* from a row of pixels to the next */
  uint16_t column_bytes;
  uint16_t tile_bytes;
  uint16_t mask_planes; /* how often an image's mask repeats each row */
  uint32_t bytes;       /* of one turn */
  uint16_t plane_words; /* the columns, or more where the display fetches several words at once */
  uint16_t ripple;      /* the spare pixels to the left of the view */
} FkGeometry;

/* Where a pack's sections are, before a level is loaded. */
typedef enum {
  FK_SECTIONS_IN_MEMORY,
  FK_SECTIONS_IN_CHIP, /* so that plain graphics need no copy */
  FK_SECTIONS_ON_DISK,
} FkSectionsHome;

/* Blocks that make a level faster and change no pixel. Each is taken if it still fits, in this order. */
typedef enum { FK_EXTRA_THIRD_BUFFER, FK_N_EXTRAS } FkExtra;

typedef enum {
  FK_MEMORY_BUFFERS,
  FK_MEMORY_TILES,
  FK_MEMORY_SPRITES,
  FK_MEMORY_MAP,      /* with its objects */
  FK_MEMORY_PARALLAX, /* its barrels */
  FK_MEMORY_PANEL,
  FK_MEMORY_COPPER,
  FK_MEMORY_CODE, /* the program itself, which no plan includes */
  FK_N_MEMORY_USES
} FkMemoryUse;

/* A stretch of memory that is handed out from its start. */
typedef struct {
  uint32_t size;
  uint32_t uses[FK_N_MEMORY_USES];
} FkBlock;

/* Bytes of the two kinds of memory. An Atari's and a stock A1200's is all chip memory. */
typedef struct {
  uint32_t chip, other;
} FkRoom;

typedef struct {
  FkGeometry geometry;
  uint16_t n_barrels, n_buffers;
  uint16_t n_turns, level_turns;  /* of the barrel in an STE's buffer, and as many as would hold the level */
  uint16_t extras, wanted_extras; /* a bit for each FkExtra */

  /* In the chip block. Barrels and buffers are given by their origins. */
  uint32_t graphics;
  uint32_t barrels[FK_MAX_BARRELS], buffers[FK_MAX_BUFFERS];
  uint32_t backs[FK_MAX_BUFFERS]; /* with parallax, each buffer's barrel for the back playfield */
  uint32_t panels; /* copies of the panel: one for each buffer on an Amiga, and one on the STE */
  uint32_t copper_lists, sprites;
  uint32_t text, wire_tiles, mirrors;
  uint32_t preshifted, preshifted_size; /* room for an Atari's pre-shifted images */
  FkBlock chip;

  /* In the other block, which can lie in any memory. */
  uint32_t bank_data, level_data, images, tile_addresses, clocks, collected;
  FkBlock other;
} FkPlan;

/* With those of `extras` that the level wants. */
void fk_plan_with (FkPlan *plan, const FkPackHead *pack, uint16_t level, FkSectionsHome home,
                   unsigned extras);
/* With those of `extras` that the level wants and that fit. The level itself may not. */
void fk_plan_within (FkPlan *plan, const FkPackHead *pack, uint16_t level, FkSectionsHome home,
                     unsigned extras, FkRoom room);

/* What is then left of the room makes an Atari faster, and changes no pixel either. It goes to pre-shifted
 * images, and after those to taller buffers. */
void fk_plan_spend_rest (FkPlan *plan, const FkPackHead *pack, uint16_t level, FkSectionsHome home,
                         FkRoom room);
/* As much as a level's pre-shifted images can need. They usually take half to three quarters of it. */
uint32_t fk_plan_most_preshifted (const FkPackHead *pack, uint16_t level);

/* The ST needs this much of that while it shifts them. */
enum { FK_ST_PRESHIFT_SCRATCH = 10160 };

enum { FK_ALL_EXTRAS = (1 << FK_N_EXTRAS) - 1 };

FK_INLINE bool
fk_plan_has (const FkPlan *plan, FkExtra extra)
{
  return plan->extras >> extra & 1;
}

/* What the plan takes of this room. The other block follows the chip block if it fits nowhere else. */
FK_INLINE FkRoom
fk_plan_needs (const FkPlan *plan, FkRoom room)
{
  return plan->other.size <= room.other ? (FkRoom){ plan->chip.size, plan->other.size }
                                        : (FkRoom){ plan->chip.size + plan->other.size, 0 };
}

FK_INLINE bool
fk_plan_fits (const FkPlan *plan, FkRoom room)
{
  return fk_plan_needs (plan, room).chip <= room.chip;
}

/* The ST's screens must start at a multiple of this, and so must the chip block there. */
enum { FK_CHIP_ALIGNMENT = 256 };
