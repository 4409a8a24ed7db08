/* A text that a game has asked for, as the reference renderer needs to know it. */
#pragma once

#include "engine/firkin.h"

typedef struct {
  bool is_used;
  FkTextPlace place;
  int x, y;
  const char *text;
} TestText;
