/* Shared by the parts of the Ataris' player. */
#pragma once

#include "engine/video/screen.h"

#define FK_BYTE_AT(address) (*(volatile uint8_t *) (address))
#define FK_WORD_AT(address) (*(volatile uint16_t *) (address))
#define FK_LONG_AT(address) (*(volatile uint32_t *) (address))

#define FK_VIDEO_BASE_HIGH 0xffff8201
#define FK_VIDEO_BASE_MIDDLE 0xffff8203
#define FK_VIDEO_COUNTER_HIGH 0xffff8205
#define FK_VIDEO_COUNTER_MIDDLE 0xffff8207
#define FK_VIDEO_COUNTER_LOW 0xffff8209
#define FK_VIDEO_SYNC 0xffff820a
#define FK_VIDEO_BASE_LOW 0xffff820d
#define FK_VIDEO_LINE_SKIP 0xffff820f
#define FK_VIDEO_COLOURS 0xffff8240
#define FK_VIDEO_RESOLUTION 0xffff8260
#define FK_VIDEO_FINE_SCROLL 0xffff8265

/* What the ST's and the STE's players do differently, in st.c and ste.c. */
extern const FkTargetId fk_atari_target;
/* Why this machine will not do, or NULL. */
const char *fk_atari_refusal (void);
void fk_atari_vertical_blank (void);
void fk_atari_video_save (void);
void fk_atari_video_restore (void);

void fk_atari_controls_start (void);
void fk_atari_set_colours (const uint16_t *colours);

/* start.S calls or fills these, */
extern const uint32_t *fk_atari_basepage;
extern volatile uint32_t fk_atari_timer_turns;
void fk_atari_controls_receive (void);

/* and has these. */
void fk_atari_print (const char *text);
bool fk_atari_has_register (uint32_t address);
void fk_atari_on_vertical_blank (void);
void fk_atari_on_keyboard (void);
void fk_atari_on_timer (void);
