/* The engine: freestanding C that the preview and the exported programs both run, on the same pack.
 * It makes frames and knows nothing of time; whoever runs it decides when each is displayed. */
#pragma once

#include "engine/video/screen.h"
#include "engine/world/score-line.h"
#include "engine/world/world.h"

typedef struct {
  FkSetup setup;
  const FkBackEnd *back_end;

  /* These may be changed between frames. */
  bool shows_objects; /* while they are off they stand still, unless the hero is playing */
  bool shows_wireframe;
  bool wireframe_is_gradual; /* a switch shows only where the buffers are restored anyway */

  uint16_t level;
  uint16_t ticks_per_frame;
  uint32_t frames;    /* made so far */
  uint32_t next_tick; /* of the frame to come */
  bool is_fresh;      /* the level has made no frame yet */
  bool showed_objects;
  bool overflowed; /* in the last frame, an object, particle or plot found no slot */

  FkStage stage;
  FkTiles tiles;
  FkColours colours;
  FkScoreLine score_line;
  FkWorld world;
  FkPlots plots;
  FkScreen screen;
} FkEngine;

void fk_engine_init (FkEngine *engine, const FkSetup *setup, const FkBackEnd *back_end);
/* None of the buffers may be on display, since memory is laid out anew. The clock runs on. */
void fk_engine_load_level (FkEngine *engine, uint16_t level);
/* Starts the level's objects afresh, with the hero's feet here. */
void fk_engine_start_play (FkEngine *engine, int x, int y);

/* Makes a frame in the next buffer, which must be off display, and returns that. `joy` is FkJoy bits. */
const FkBuffer *fk_engine_step (FkEngine *engine, unsigned joy);
