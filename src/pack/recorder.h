/* Writes a play-test down as it happens: as a replay's text, and as its compiled commands. */
#pragma once

#include "engine/input.h"
#include "model/picture.h"

typedef struct FkRecorder FkRecorder;

FkRecorder *fk_recorder_new (void);
void fk_recorder_free (FkRecorder *self);

/* Before all else, for a play-test that does not begin where the game does. `index` is the level's. */
void fk_recorder_start_at (FkRecorder *self, const char *level, guint index, FkPoint hero_feet);
/* After that, and before the first frame. `index` is the counter's. */
void fk_recorder_set_counter (FkRecorder *self, const char *name, guint index, int value);

/* These count from the next frame. What changes nothing is left out. */
void fk_recorder_set_second_joystick (FkRecorder *self, guint joy);
void fk_recorder_set_key (FkRecorder *self, FkKey key, gboolean is_down);
void fk_recorder_set_button (FkRecorder *self, FkMouseButton button, gboolean is_down);
void fk_recorder_move_mouse (FkRecorder *self, int x, int y);

void fk_recorder_add_frame (FkRecorder *self, guint joy);

char *fk_recorder_to_text (const FkRecorder *self);
/* The compiled replay from byte `offset` on, which is all that has changed since the last call. */
GBytes *fk_recorder_take_tail (FkRecorder *self, guint *offset);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkRecorder, fk_recorder_free)
