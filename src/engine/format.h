/* The pack: a head that describes everything, then sections that can each be loaded alone.
 * It holds no pointers and is used where it lies. docs/pack-format.md explains every field. */
#pragma once

#include "engine/bytes.h"
#include "engine/terms.h"
#include "engine/video/atari/chips.h"

enum {
  FK_PACK_MAGIC = 0x464b504b, /* "FKPK" */
  FK_PACK_VERSION = 1,
  FK_NONE = 0xffff, /* in place of an index */
  FK_SECTOR_SHIFT = 6,
  FK_MAX_IMAGE_WORDS = 2,
  FK_MAX_IMAGE_ROWS = 127, /* eight planes of them make one blit */
  FK_MAX_PLANES = 8,
  FK_MAX_COLOUR_CYCLES = 16,
  FK_MAX_SHOWN_GRADIENTS = 16,
  FK_PANEL_WORDS = 20,
};

/* An array, at an even offset from the start of the head or of its section. */
typedef struct {
  FkBe32 offset, count;
} FkPackTable;

typedef struct {
  FkBe32 magic;
  FkBe16 version, target;
  FkBe32 size, head_size;
  FkPackTable sections, levels, banks, types;
} FkPackHead;

typedef struct {
  FkBe32 offset;
  FkBe32 stored_size; /* less than `size` if it is an LZ4 block */
  FkBe32 size;
  FkBe32 for_chip_memory;
} FkPackSection;

enum {
  FK_LOOK_SHADOW = 1,
  FK_LOOK_MIRRORED = 2,
  FK_LOOK_HARDWARE = 4, /* it prefers the Amiga's sprites */
  FK_LOOK_RUNS = 16,    /* though it has no sprite, since it has rules */
};

/* How an object is drawn. */
typedef struct {
  FkBe16 sprite; /* or FK_NONE */
  FkBe16 plotter, priority, flags;
} FkPackLook;

typedef struct {
  FkBe32 name;
  FkPackLook look;
  FkBe16 n_values;
  FkBe16 traits; /* 0 for the usual ones, or else counted from 1 among those that follow the types */
} FkPackType;

/* How a type fights. */
typedef struct {
  FkBe16 hit_points; /* 0 if it cannot be destroyed */
  FkBe16 score, damage;
  FkBe16 shot; /* a type, or FK_NONE */
  FkBe16 aim;
  FkBe16 reload;    /* in ticks; 0 for the game's usual time */
  FkBe16 explosion; /* a type, or FK_NONE */
  FkBe16 reserved;
} FkPackTraits;

/* A bank is the art that a level needs. Levels may share one. */
typedef struct {
  FkBe16 section;  /* with the tables */
  FkBe16 graphics; /* the section with the tiles' pixels, then the images' */
  FkBe16 planes;
  FkBe16 first_blocking;
  FkBe32 mirrors_size; /* bytes of the images that are mirrored at load time */
  FkPackTable tiles, shapes, animations, steps, covers, sprites, cycles, cycle_frames, frames, images;
} FkPackBank;

typedef struct {
  FkBe16 surface, shape;
  FkBe16 animation, cover; /* or FK_NONE */
} FkPackTile;

/* A surface without its material and flags. */
typedef struct {
  FkBe16 surface;
  FkBe16 angle; /* in degrees, rising to the right */
  uint8_t heights[FK_TILE_SIZE];
} FkPackShape;

typedef struct {
  FkBe16 code, n_steps;
  FkBe32 first_step, period;
} FkPackAnimation;

typedef struct {
  FkBe16 code, ticks;
} FkPackStep;

/* A tile's covers rise in priority, and end with one of priority FK_NONE. */
typedef struct {
  FkBe16 priority, image;
} FkPackCover;

typedef enum { FK_POSE_IDLE, FK_POSE_WALK, FK_POSE_JUMP, FK_POSE_CLIMB, FK_POSE_SHOT, FK_N_POSES } FkPose;

enum {
  FK_SPRITE_HAS_MIRRORS = 1,
  FK_SPRITE_SUITS_HARDWARE = 2,
};

typedef struct {
  FkBe16 width, height;
  FkBe16 first_frame, n_frames;
  FkBe16 flags;
  FkBe16 poses[FK_N_POSES]; /* a cycle, or FK_NONE */
} FkPackSprite;

typedef struct {
  FkBe16 first;  /* in the bank's cycle frames */
  FkBe16 length; /* of one direction's run */
  FkBe16 ticks, directions;
} FkPackCycle;

typedef struct {
  FkBe16 first_image, n_images;
  FkBe16 spot_x, spot_y, spot_colour;
} FkPackFrame;

/* Pixels, interleaved by line, and then a mask with 1 where they are opaque. */
typedef struct {
  FkBe32 offset;
  FkBe16 x, y;
  FkBe16 words, rows;
} FkPackImage;

/* Sectors, counted from the map's top left; right and bottom are just outside. */
typedef struct {
  FkBe16 left, top, right, bottom;
} FkPackReach;

typedef struct {
  FkBe32 x, y;
  FkBe16 width, height;
  FkBe16 type; /* FK_NONE for the stand-in hero */
  FkPackLook look;
  FkBe16 motion, touch;
  FkBe16 motion_values[FK_MOTION_VALUES];
  FkBe32 first_value;
  FkBe32 first_leg;
  FkBe16 n_legs;
  FkPackReach reach;
} FkPackObject;

/* A straight part of a path. The last leg ends where the first starts, or it has no step and ends a wave. */
typedef struct {
  FkBe32 x, y;           /* from the object's own position */
  FkBe32 step_x, step_y; /* 1/65536 pixel a tick */
  FkBe32 ticks;
} FkPackLeg;

typedef struct {
  FkBe16 first, last, ticks, reversed;
} FkPackColourCycle;

/* A gradient's colour from a line on. A table of them rises from line 0, where each of its gradients has one,
 * and ends with one for line FK_NONE. */
typedef struct {
  FkBe16 line;
  uint8_t gradient, entry;
  FkBe16 high, low;         /* the nibbles, each as 0xRGB */
  FkBe16 was_high, was_low; /* on the line above */
} FkPackShade;

typedef struct {
  FkBe16 x, y;
  FkBe16 slowness;
} FkPackStar;

typedef struct {
  FkBe16 top, height; /* in the display; no height means no panel */
  FkBe16 planes;
  FkBe16 lightest, darkest;
  FkBe16 score_x, score_y; /* y is FK_NONE if it has no score */
  FkPackTable colours, pixels;
} FkPackPanel;

typedef struct {
  FkBe16 depth; /* 0 for none */
  FkBe16 ripple, waves, speed;
  FkPackTable ripples, tinted;
} FkPackWater;

/* What only an Amiga's display does. */
typedef struct {
  FkBe16 fetch_words;
  FkBe16 sprite_pairs;
  FkBe16 sprite_lightest, sprite_darkest;
  FkBe16 ratio_x, ratio_y;
  FkPackWater water;
  FkBe16 n_gradients;
  FkBe16 most_shades; /* below the view's first line, wherever the camera is */
  FkPackTable view_shades, map_shades, stars, back_map;
} FkPackEffects;

enum {
  FK_LEVEL_NTSC = 1,
  FK_LEVEL_SCORE_LINE = 2,
  FK_LEVEL_FADES = 4,
  FK_LEVEL_HERO_PLACED = 8,
  FK_LEVEL_ANIMATED = 16, /* its map has an animated tile, or a game can put one there */
  FK_LEVEL_PARALLAX = 32,
  FK_LEVEL_HALF_BRITE = 64,
  FK_LEVEL_SCORE_SPRITES = 128,
  FK_LEVEL_WATER_ON_MAP = 256,
  FK_LEVEL_TYPE_DEFAULTS = 512, /* its objects are followed by one for each type, to spawn from */
  FK_LEVEL_CAMERA_PUSHES = 1024,
  FK_LEVEL_GUNS = 2048,    /* something other than the hero may fire */
  FK_LEVEL_TARGETS = 4096, /* something other than an enemy may have hit points */
  FK_LEVEL_GAME = 8192,    /* an FkPackGame follows the types' defaults */
  FK_LEVEL_NO_HERO = 16384,
  FK_LEVEL_FIRST = 32768, /* the program starts here */
};

typedef struct {
  FkBe32 name;
  FkBe16 section, bank;
  FkBe16 width, height;
  FkBe16 stride; /* the map has spare cells to the right and below, so that drawing needs no checks */
  FkBe16 flags;
  FkBe16 display_height, view_left, view_width, view_height, view_step;
  FkBe16 buffers; /* 2, 3, or 0 for as many as fit */
  FkBe16 camera, camera_width, camera_height, camera_speed_x, camera_speed_y;
  FkBe16 lightest, darkest;
  FkBe16 top_cover; /* the highest priority of a foreground layer or game tile */
  FkBe16 sector_columns, sector_rows;
  FkBe32 hero_index; /* among the objects, if it is placed */
  FkPackObject hero;
  FkPackTable map, colours, colour_cycles, objects, values, legs, sectors, sector_objects;
  FkBe16 view_top;
  FkPackPanel panel;
  FkPackEffects effects;
} FkPackLevel;

FK_INLINE const void *
fk_table_in (const void *base, const FkPackTable *table)
{
  return (const uint8_t *) base + fk_u32 (table->offset);
}

FK_INLINE const FkPackSection *
fk_pack_section (const FkPackHead *pack, FkBe16 index)
{
  return (const FkPackSection *) fk_table_in (pack, &pack->sections) + fk_u16 (index);
}

/* Of a pack that is whole in memory, and not compressed. */
FK_INLINE const void *
fk_section_in_place (const FkPackHead *pack, FkBe16 index)
{
  return (const uint8_t *) pack + fk_u32 (fk_pack_section (pack, index)->offset);
}

FK_INLINE const FkPackLevel *
fk_pack_level (const FkPackHead *pack, uint16_t index)
{
  return (const void *) ((const uint8_t *) fk_table_in (pack, &pack->levels)
                         + fk_multiply (index, sizeof (FkPackLevel)));
}

FK_INLINE const FkPackBank *
fk_pack_bank (const FkPackHead *pack, FkBe16 index)
{
  return (const void *) ((const uint8_t *) fk_table_in (pack, &pack->banks)
                         + fk_multiply (fk_u16 (index), sizeof (FkPackBank)));
}

FK_INLINE const FkPackType *
fk_pack_type (const FkPackHead *pack, uint16_t index)
{
  return (const FkPackType *) fk_table_in (pack, &pack->types) + index;
}

FK_INLINE const FkPackTraits *
fk_usual_traits (void)
{
  static const FkPackTraits usual = { .score = { FK_SWAP16 (FK_USUAL_SCORE) },
                                      .damage = { FK_SWAP16 (FK_USUAL_DAMAGE) },
                                      .shot = { FK_NONE },
                                      .explosion = { FK_NONE } };
  return &usual;
}

/* The traits of those types that have their own. */
FK_INLINE const FkPackTraits *
fk_pack_traits (const FkPackHead *pack)
{
  return (const void *) fk_pack_type (pack, (uint16_t) fk_u32 (pack->types.count));
}

FK_INLINE const FkTarget *
fk_target_of (const FkPackHead *pack)
{
  return fk_target_get (fk_u16 (pack->target));
}

FK_INLINE bool
fk_pack_is_amiga (const FkPackHead *pack)
{
  return fk_target_is_amiga (fk_target_of (pack));
}

FK_INLINE bool
fk_level_has (const FkPackLevel *level, uint16_t flag)
{
  return (fk_u16 (level->flags) & flag) != 0;
}

/* The STE's display shows the barrel itself, which therefore goes on behind a panel. */
FK_INLINE uint16_t
fk_barrel_rows (FkTargetId target, uint16_t view_height)
{
  uint16_t lines = fk_target_get (target)->scrolling == FK_SCROLL_DOUBLED ? FK_ATARI_LINES : view_height;
  return (uint16_t) ((lines + 2U * (FK_TILE_SIZE - 1)) / FK_TILE_SIZE);
}

/* Of a level's map, with the spare ones that the barrel reaches when the camera is lowest. */
FK_INLINE int
fk_map_rows (FkTargetId target, uint16_t height, uint16_t view_height)
{
  int in_view = (view_height + FK_TILE_SIZE - 1) / FK_TILE_SIZE;
  return fk_max (height, in_view) + fk_max (fk_barrel_rows (target, view_height) - in_view, 1);
}

/* From the top of the display to the bottom of the view or of the panel. */
FK_INLINE int
fk_level_lines (const FkPackLevel *level)
{
  return fk_max (fk_u16 (level->view_top) + fk_u16 (level->view_height),
                 fk_u16 (level->panel.top) + fk_u16 (level->panel.height));
}

FK_INLINE bool
fk_section_is_compressed (const FkPackSection *section)
{
  return fk_u32 (section->stored_size) < fk_u32 (section->size);
}
