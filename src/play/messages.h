/* The texts that rules show over the view. Each is typed out over some ticks, since drawing all its letters
 * at once would make a frame late. */
#pragma once

#include "engine/firkin.h"

enum { FK_MAX_MESSAGES = 6 };

typedef struct {
  const char *text; /* NULL if this one is free */
  int16_t y;        /* as it was asked for */
  int16_t top;
  uint16_t ticks_left; /* once it is typed; 0 if it stays */

  const char *line; /* that is being typed, or NULL */
  int16_t line_y;
  uint16_t n_typed;
} FkMessage;

typedef struct {
  bool is_busy; /* with typing, or with counting ticks */
  uint16_t view_width, view_height;
  FkMessage all[FK_MAX_MESSAGES];
} FkMessages;

void fk_messages_start (FkMessages *messages, const FkWorld *world);
/* Its lines fit the view, and it lasts as long as the level. It replaces the one with the same `y`, which is
 * 0 for the view's middle. With no ticks it stays. */
void fk_messages_show (FkMessages *messages, FkWorld *world, const char *text, int16_t y, uint16_t ticks);
bool fk_messages_are_shown (const FkMessages *messages);
void fk_messages_tick (FkMessages *messages, FkWorld *world);
