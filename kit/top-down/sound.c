#include "sound.h"

#include "engine/firkin.h"

enum { LOUDEST = 15 };

/*
 * The chips. Each plays a square wave at a volume from 0 to LOUDEST.
 */

#if !defined __m68k__

/* The preview is silent. */
static void
set_voice (uint16_t hertz, uint16_t volume)
{
}

#elif defined FK_FOR_AMIGA

typedef struct {
  const int8_t *samples;
  uint16_t words, period, volume;
  uint16_t unused[3];
} Channel;

#define CHANNELS ((volatile Channel *) 0xdff0a0)
#define DMACON (*(volatile uint16_t *) 0xdff096)

enum {
  PAULA_HERTZ = 3546895,
  DMA_SET = 0x8000,
  N_CHANNELS = 2 /* the first is left, and the second right */
};

static const FK_CHIP_DATA int8_t wave[] = { 90, 90, 90, 90, -90, -90, -90, -90 };

static void
set_voice (uint16_t hertz, uint16_t volume)
{
  uint16_t period = fk_divide (PAULA_HERTZ / sizeof wave, hertz).quotient;
  for (int i = 0; i < N_CHANNELS; i++) {
    CHANNELS[i].samples = wave;
    CHANNELS[i].words = sizeof wave / 2;
    CHANNELS[i].period = period;
    CHANNELS[i].volume = volume * volume / 4; /* Paula's steps are linear, up to 64 */
    DMACON = DMA_SET | 1 << i;
  }
}

#else

#define YM_SELECT (*(volatile uint8_t *) 0xffff8800)
#define YM_DATA (*(volatile uint8_t *) 0xffff8802)

enum { YM_HERTZ = 125000, PERIOD_LOW = 0, PERIOD_HIGH = 1, MIXER = 7, VOLUME = 8 };
enum { ONLY_TONE_A = 0xfe }; /* the top two bits keep the ports as outputs, which the drives need */

static void
write_ym (uint8_t number, uint8_t value)
{
  YM_SELECT = number;
  YM_DATA = value;
}

static void
set_voice (uint16_t hertz, uint16_t volume)
{
  uint16_t period = fk_divide (YM_HERTZ, hertz).quotient;
  write_ym (PERIOD_LOW, (uint8_t) period);
  write_ym (PERIOD_HIGH, (uint8_t) (period >> 8));
  write_ym (MIXER, ONLY_TONE_A);
  write_ym (VOLUME, (uint8_t) volume);
}

#endif

/*
 * The player
 */

enum { MOST_NOTES = 8 };

/* Each note starts at full volume and dies away. */
typedef struct {
  uint16_t blanks, decay;         /* for each note, and in each blank */
  uint16_t hertz[MOST_NOTES + 1]; /* up to a 0 */
} Effect;

static const Effect effects[] = {
  [SOUND_SHOT] = { 1, 3, { 1400, 1100, 850, 650, 500 } },
  [SOUND_BREAK] = { 2, 1, { 190, 95, 150, 70, 110, 55 } },
  [SOUND_COIN] = { 5, 1, { 988, 1319 } },
  [SOUND_KEY] = { 4, 1, { 523, 659, 784, 1047, 1319 } },
  [SOUND_DOOR] = { 6, 1, { 131, 165, 196, 262 } },
  [SOUND_HURT] = { 4, 1, { 440, 370, 311, 262, 220, 185, 156 } },
  [SOUND_FANFARE] = { 9, 1, { 392, 523, 659, 784, 659, 784, 1047, 1047 } },
};

/* All that the game shares with the hook. One instruction writes it, so the hook never sees half of it. */
static volatile Sound wanted;

static void
on_vertical_blank (void)
{
  static Sound playing;
  static uint16_t note, blanks;

  if (wanted >= playing) {
    playing = wanted;
    note = blanks = 0;
  }
  wanted = SOUND_NONE;
  if (playing == SOUND_NONE)
    return;

  const Effect *effect = &effects[playing];
  if (++blanks > effect->blanks) {
    note++;
    blanks = 1;
  }
  if (effect->hertz[note] != 0) {
    set_voice (effect->hertz[note], (uint16_t) (LOUDEST - blanks * effect->decay));
  } else {
    set_voice (effect->hertz[note - 1], 0);
    playing = SOUND_NONE;
  }
}

void
sound_start (void)
{
  fk_on_vertical_blank (on_vertical_blank);
}

void
sound_play (Sound sound)
{
  if (sound > wanted)
    wanted = sound;
}
