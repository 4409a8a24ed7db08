/* The engine: freestanding C that the preview and the exported programs both run, on the same pack.
 * It makes frames and knows nothing of time; whoever runs it decides when each is displayed. */
#pragma once

#include "engine/counters.h"
#include "engine/video/screen.h"
#include "engine/video/text.h"
#include "engine/world/world.h"

struct FkEngine {
  FkSetup setup;
  const FkBackEnd *back_end;

  /* These may be changed between frames. */
  bool shows_objects; /* while they are off they stand still, unless the game is being played */
  bool shows_wireframe;
  bool wireframe_is_gradual; /* a switch shows only where the buffers are restored anyway */
  bool shows_timing;         /* which is up to whoever runs the engine */

  uint16_t level;
  uint16_t next_level; /* that the game has asked for, or FK_NONE */
  bool has_quit;
  uint16_t ticks_per_frame;
  uint32_t frames;    /* made so far */
  uint32_t next_tick; /* of the frame to come */
  bool is_fresh;      /* the level has made no frame yet */
  bool showed_objects;
  bool overflowed; /* in the last frame, an object, particle or plot found no slot */

  const char *sprite_score; /* `score`, once hardware sprites are to show it */
  char score[FK_SCORE_LINE_LENGTH];

  FkStage stage;
  FkTiles tiles;
  FkColours colours;
  FkTexts texts;
  FkPlots plots;
  FkScreen screen;
  FkWorld world;
  FkCounterValues counters;
  bool has_won;
};

/* `game` must last as long as the engine. */
void fk_engine_init (FkEngine *engine, const FkSetup *setup, const FkBackEnd *back_end, const FkGame *game);
/* None of the buffers may be on display, since memory is laid out anew. The clock runs on. */
void fk_engine_load_level (FkEngine *engine, uint16_t level);
/* Starts the level's objects and all counters afresh, and leaves its cells as they are. With `feet`, the hero
 * starts there. */
void fk_engine_restart (FkEngine *engine, const FkPosition *feet);

/* Makes a frame in the next buffer, which must be off display, and returns that. */
const FkBuffer *fk_engine_step (FkEngine *engine, const FkControls *controls);

/* Whether `next_level` is to be loaded now. */
FK_INLINE bool
fk_engine_level_is_over (const FkEngine *engine)
{
  return engine->next_level != FK_NONE
         && (engine->colours.brightness == 0 || !fk_stage_has (&engine->stage, FK_LEVEL_FADES));
}

/* Shows a line of the score, `y` pixels below where the designer has put that. */
void fk_score_line_show (FkWorld *world, int y, const char *text, int length);

FK_INLINE FkEngine *
fk_engine_of (const FkWorld *world)
{
  return (FkEngine *) ((uint8_t *) world - offsetof (FkEngine, world));
}
