/* Sound effects on one voice, played from the vertical blank. */
#pragma once

/* From the least important to the most. A sound never cuts a more important one short. */
typedef enum {
  SOUND_NONE,
  SOUND_SHOT,
  SOUND_BREAK,
  SOUND_COIN,
  SOUND_KEY,
  SOUND_DOOR,
  SOUND_HURT,
  SOUND_FANFARE,
} Sound;

void sound_start (void);
void sound_play (Sound sound);
