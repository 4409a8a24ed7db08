/* The controls, as the machine or a replay gives them for one frame. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "engine/terms.h"

/* Keys go by their place on a British or American keyboard, whatever is printed on them. */
/* clang-format off */
#define FK_EACH_KEY(KEY) \
  KEY (ESCAPE) KEY (SPACE) KEY (RETURN) KEY (BACKSPACE) KEY (DELETE) KEY (TAB) KEY (HELP) \
  KEY (LEFT) KEY (RIGHT) KEY (UP) KEY (DOWN) \
  KEY (LEFT_SHIFT) KEY (RIGHT_SHIFT) KEY (CONTROL) KEY (ALT) KEY (CAPS_LOCK) \
  KEY (A) KEY (B) KEY (C) KEY (D) KEY (E) KEY (F) KEY (G) KEY (H) KEY (I) KEY (J) KEY (K) KEY (L) KEY (M) \
  KEY (N) KEY (O) KEY (P) KEY (Q) KEY (R) KEY (S) KEY (T) KEY (U) KEY (V) KEY (W) KEY (X) KEY (Y) KEY (Z) \
  KEY (0) KEY (1) KEY (2) KEY (3) KEY (4) KEY (5) KEY (6) KEY (7) KEY (8) KEY (9) \
  KEY (F1) KEY (F2) KEY (F3) KEY (F4) KEY (F5) KEY (F6) KEY (F7) KEY (F8) KEY (F9) KEY (F10) \
  KEY (GRAVE) KEY (MINUS) KEY (EQUALS) KEY (BACKSLASH) KEY (LEFT_BRACKET) KEY (RIGHT_BRACKET) \
  KEY (SEMICOLON) KEY (APOSTROPHE) KEY (HASH) KEY (LESS) KEY (COMMA) KEY (PERIOD) KEY (SLASH) \
  KEY (PAD_0) KEY (PAD_1) KEY (PAD_2) KEY (PAD_3) KEY (PAD_4) KEY (PAD_5) KEY (PAD_6) KEY (PAD_7) \
  KEY (PAD_8) KEY (PAD_9) KEY (PAD_OPEN) KEY (PAD_CLOSE) KEY (PAD_DIVIDE) KEY (PAD_MULTIPLY) \
  KEY (PAD_MINUS) KEY (PAD_PLUS) KEY (PAD_PERIOD) KEY (PAD_ENTER) \
  /* The Amiga's alone, and the Atari's. */ \
  KEY (RIGHT_ALT) KEY (LEFT_AMIGA) KEY (RIGHT_AMIGA) KEY (UNDO) KEY (INSERT) KEY (HOME)
/* clang-format on */

#define FK_KEY_NAME(name) FK_KEY_##name,
typedef enum { FK_KEY_NONE, FK_EACH_KEY (FK_KEY_NAME) FK_N_KEYS } FkKey;
#undef FK_KEY_NAME

enum { FK_N_JOYSTICKS = 2 };

typedef enum { FK_MOUSE_LEFT = 1, FK_MOUSE_RIGHT = 2 } FkMouseButton;

typedef struct {
  uint16_t bits[(FK_N_KEYS + 15) / 16];
} FkKeys;

/* A key, button or direction counts as held if it is down or has gone down since the last reading, so that
 * no quick press is lost. */
typedef struct {
  uint16_t joys[FK_N_JOYSTICKS]; /* FkJoy bits; the second joystick is the one in the mouse's port */
  int16_t mouse_x, mouse_y;      /* how far it has moved since the last reading */
  uint16_t buttons;              /* FkMouseButton bits */
  uint16_t key;                  /* the FkKey that went down last since then, or FK_KEY_NONE */
  FkKeys keys;
} FkControls;

static inline bool
fk_keys_have (const FkKeys *keys, FkKey key)
{
  return keys->bits[(unsigned) key / 16] >> (unsigned) key % 16 & 1;
}

static inline void
fk_keys_set (FkKeys *keys, FkKey key, bool is_down)
{
  uint16_t bit = (uint16_t) (1U << (unsigned) key % 16);
  uint16_t *word = &keys->bits[(unsigned) key / 16];
  *word = is_down ? *word | bit : *word & ~bit;
}
