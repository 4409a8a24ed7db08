#include "engine/target.h"

static const FkTarget amiga = {
  .id = FK_TARGET_AMIGA,
  .name = "amiga",
  .title = "Amiga 500",
  .family = FK_FAMILY_AMIGA,
  .display_width = 320,
  .display_height = 256,
  .view_width = 320,
  .view_height = 256,
  .ticks_per_frame = 1,
  .scrolling = FK_SCROLL_SPLIT,
  .min_planes = 1,
  .max_planes = 5,
  .parallax_planes = 3,
  .max_fetch_words = 1,
  .channel_bits = 4,
  .max_image_rows = 127,
  .has_copper = true,
  .has_sprites = true,
  .has_blitter = true,
  .has_half_brite = true,
};

static const FkTarget aga = {
  .id = FK_TARGET_AGA,
  .name = "aga",
  .title = "Amiga 1200",
  .family = FK_FAMILY_AMIGA,
  .display_width = 320,
  .display_height = 256,
  .view_width = 320,
  .view_height = 256,
  .ticks_per_frame = 1,
  .scrolling = FK_SCROLL_SPLIT,
  .min_planes = 1,
  .max_planes = 8,
  .parallax_planes = 4,
  .max_fetch_words = 4,
  .channel_bits = 8,
  .max_image_rows = 127,
  .has_copper = true,
  .has_sprites = true,
  .has_blitter = true,
  .has_half_brite = true,
};

static const FkTarget ste = {
  .id = FK_TARGET_STE,
  .name = "ste",
  .title = "Atari STE",
  .family = FK_FAMILY_ATARI,
  .display_width = 320,
  .display_height = 200,
  .view_width = 320,
  .view_height = 200,
  .ticks_per_frame = 1,
  .scrolling = FK_SCROLL_DOUBLED,
  .min_planes = 4,
  .max_planes = 4,
  .max_fetch_words = 1,
  .channel_bits = 4,
  .max_image_rows = 74,
  .has_blitter = true,
};

static const FkTarget st = {
  .id = FK_TARGET_ST,
  .name = "st",
  .title = "Atari ST",
  .family = FK_FAMILY_ATARI,
  .display_width = 320,
  .display_height = 200,
  .view_width = 256,
  .view_height = 160,
  .ticks_per_frame = 2,
  .scrolling = FK_SCROLL_COPIED,
  .min_planes = 4,
  .max_planes = 4,
  .max_fetch_words = 1,
  .channel_bits = 3,
  .max_image_rows = 127,
};

const FkTarget *
fk_target_get (FkTargetId id)
{
  static const FkTarget *const targets[FK_N_TARGETS] = { &amiga, &aga, &ste, &st };
  return targets[id];
}
