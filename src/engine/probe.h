/* What the engine tells the preview about its work, for the meter and the inspector.
 * None of it is compiled for the 68000, and nothing in the engine depends on it. */
#pragma once

#include "engine/bytes.h"
#include "engine/terms.h"

/* Operations whose cost on the CPU the meter knows. */
typedef enum {
  FK_WORK_FRAME,
  FK_WORK_STRIP,        /* an area of cells is drawn */
  FK_WORK_TILE,         /* one of its cells */
  FK_WORK_SHIFTED_TILE, /* one made of two tiles, on the ST */
  FK_WORK_CELL_SURVEY,  /* a cell is looked at for its animation */
  FK_WORK_ANIMATION,    /* an animation's clock is looked at */
  FK_WORK_ANIMATION_STEP,
  FK_WORK_ANIMATION_PASS,
  FK_WORK_RESTORE,
  FK_WORK_WINDOW_WORD, /* 16 pixels are copied by an Atari's CPU */
  FK_WORK_OBJECT_TICK,
  FK_WORK_PATH, /* an object moves along one */
  FK_WORK_GROUND_PROBE,
  FK_WORK_SURVEY,
  FK_WORK_SECTOR,
  FK_WORK_OBJECT_START,
  FK_WORK_PARTICLE_START,
  FK_WORK_PARTICLE_TICK,
  FK_WORK_STEP, /* a body walks a pixel */
  FK_WORK_FIGURE,
  FK_WORK_UNUSUAL_FIGURE,
  FK_WORK_PARTICLE_SPOT,
  FK_WORK_HERO_TICK,
  FK_WORK_COVER_PROBE,
  FK_WORK_COVER,
  FK_WORK_QUICK_RUN, /* the assembler loop is entered */
  FK_WORK_QUICK_PLOT,
  FK_WORK_QUICK_ROW, /* on the Amiga, a change of width */
  FK_WORK_GENERAL_PLOT,
  FK_WORK_GENERAL_ROW,
  FK_WORK_SPOT,
  FK_WORK_COLOUR,
  FK_WORK_FADED_COLOUR,
  FK_WORK_CHARACTER,
  FK_WORK_COPPER_LIST, /* its lines above the water are written */
  FK_WORK_COPPER_LINE, /* a line of it moves the playfield */
  FK_WORK_SHADE,
  FK_WORK_WATER_LINE,
  FK_WORK_TINT_LINE,
  FK_WORK_SPRITE_FRAME,
  FK_WORK_SPRITE_OFFER,
  FK_WORK_SPRITE, /* an offer is taken */
  FK_WORK_STAR,
  FK_WORK_PANEL,    /* an Atari's is looked at */
  FK_WORK_NEW_AREA, /* the STE copies lines or columns that have come into view */
  FK_WORK_PANEL_BLIT,
  FK_WORK_GENERAL_SHADE, /* one at the top of the view, or in a fade */
  FK_WORK_WORLD_TICK,
  FK_WORK_WALKER,
  FK_WORK_LEG,
  FK_WORK_CYCLE_STEP,
  FK_WORK_NEW_BOX,      /* a drawable's place and room are worked out */
  FK_WORK_OBJECT_VISIT, /* one is looked at in passing */
  FK_WORK_TOUCH_TEST,
  FK_WORK_IMAGE, /* one is listed that is not its figure's only plot */
  FK_WORK_TEXT,
  FK_WORK_COVER_SEARCH,
  FK_WORK_SLOW_STEP,   /* a step that has to look at the map */
  FK_WORK_SPRITE_COPY, /* a channel lacked its rows */
  FK_WORK_SPRITE_BAND,
  FK_WORK_SPRITE_OVERLAP,  /* a plot is checked for offers under it */
  FK_WORK_COPPER_POINTERS, /* of a playfield, in a list with effects */
  FK_WORK_WATER,
  FK_WORK_RESTORE_AHEAD, /* a rectangle is restored beside an object's tick, which saves time */
  FK_WORK_WORD_AHEAD,    /* one is restored beside other work, which does too */
  FK_WORK_RESTORE_SIZE,  /* on the STE, a rectangle's differs from the last one's */
  FK_WORK_MARK,          /* an Atari lists a rectangle of cells, or the ST a plot's */
  FK_WORK_QUICK_WORD,    /* the STE sets a row's second or third mask */
  FK_WORK_UNSHIFTED_ROW, /* of an image that an Atari shifts as it plots */
  FK_WORK_UNSHIFTED_WIDE_ROW,
  FK_WORK_UNSHIFTED_PLOT,
  FK_WORK_UNUSUAL_PLOT, /* the STE's assembler loop has one with another plotter, */
  FK_WORK_CLIPPED_PLOT, /* or that crosses the view's top or bottom */
  FK_WORK_HALF_SHIFTED_TILE,
  FK_WORK_SLIVER,
  FK_WORK_SLIVER_ROW,
  FK_WORK_OPAQUE_SLIVER_ROW,
  FK_WORK_GENERAL_SLIVER,
  FK_WORK_GENERAL_SLIVER_ROW,
  FK_WORK_RESTORED_ROW, /* a line that the ST copies, but for the usual view's */
  FK_WORK_SHOT,         /* one flies on */
  FK_WORK_SHOT_CELL,    /* and comes into another cell */
  FK_WORK_AIM,          /* one is aimed other than along an axis */
  FK_WORK_MEMBER,       /* of a wave, moves on */
  FK_WORK_WAVE,         /* one waits, sends or watches its members */
  FK_WORK_CHASER,
  FK_WORK_SLIDE,     /* a box moves along one axis */
  FK_WORK_SCROLL,    /* a constant or locked camera moves */
  FK_WORK_STEERING,  /* the hero slides, which stands for the rest of a top-down hero's or a ship's tick */
  FK_WORK_HERO_SHOT, /* a shot is in no group, so the game looks for what it hits */
  FK_WORK_GROUP,     /* a game starts to go through one */
  FK_N_WORKS
} FkWork;

/* A sprite's frame, as an object asks for it to be drawn. */
typedef struct {
  int x, y; /* of the sprite's box, in the map */
  uint16_t sprite, frame;
  uint16_t plotter, priority;
  uint16_t flags; /* a look's */
} FkFigure;

#ifdef __m68k__

#define fk_probe_count(work, times) ((void) 0)
#define fk_probe_figure(...) ((void) 0)
#define fk_probe_entering(barrel, cells) ((void) 0)
#define fk_probe_restoring(first, end) ((void) 0)

#else

struct FkBarrel;
struct FkCells;
struct FkRect;

typedef struct FkProbe FkProbe;
struct FkProbe {
  void (*count) (FkProbe *probe, FkWork work, int times);
  void (*figure) (FkProbe *probe, const FkFigure *figure);
  void (*entering) (FkProbe *probe, const struct FkBarrel *barrel, const struct FkCells *cells);
  void (*restoring) (FkProbe *probe, const struct FkRect *first, const struct FkRect *end);
};

/* Whoever runs the engine in this thread may set it. */
extern _Thread_local FkProbe *fk_probe;

#define FK_PROBE(event, ...) (fk_probe != NULL ? fk_probe->event (fk_probe, __VA_ARGS__) : (void) 0)
#define fk_probe_count(work, times) FK_PROBE (count, work, times)
#define fk_probe_figure(...) FK_PROBE (figure, __VA_ARGS__)
#define fk_probe_entering(barrel, cells) FK_PROBE (entering, barrel, cells)
#define fk_probe_restoring(first, end) FK_PROBE (restoring, first, end)

#endif
