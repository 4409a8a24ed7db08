/* Finished frames, on their way to the display, by the rules of engine/pacing.h. */
#pragma once

#include "engine/video/screen.h"

/* Shows nothing, so that the buffers are free to be laid out anew. */
void fk_queue_stop (void);
/* `period` is the vertical blanks that each frame is meant to last. */
void fk_queue_start (uint16_t n_buffers, uint16_t period);

void fk_queue_wait_for_buffer (void);
void fk_queue_push (const FkBuffer *buffer);
/* Waits until the last frame is on display. What follows is held until every spare buffer is full, and
 * its first frame cannot be late. */
void fk_queue_pause (void);
void fk_queue_wait_blanks (uint16_t count);

/* The display slots that have been missed so far. */
uint32_t fk_queue_late (void);

void fk_queue_vertical_blank (void);
