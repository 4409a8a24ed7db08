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

#define FK_PSG_SELECT 0xffff8800 /* and, when read, the selected register */
#define FK_PSG_WRITE 0xffff8802
#define FK_SOUND_DMA 0xffff8900

#define FK_VERTICAL_BLANK_VECTOR 0x70
#define FK_MFP_ENABLE_A 0xfffffa07
#define FK_MFP_ENABLE_B 0xfffffa09
#define FK_MFP_MASK_A 0xfffffa13
#define FK_MFP_MASK_B 0xfffffa15

/* The timers are in the A registers, and the keyboard in the B. */
enum { FK_MFP_TIMER_A = 0x20, FK_MFP_TIMER_B = 0x01, FK_MFP_KEYBOARD = 0x40 };

/* What the ST's and the STE's players do differently, in st.c and ste.c. */
extern const FkTargetId fk_atari_target;
/* Why this machine will not do, or NULL. */
const char *fk_atari_refusal (void);
void fk_atari_video_vertical_blank (void);
void fk_atari_video_save (void);
void fk_atari_video_restore (void);

void fk_atari_set_colours (const uint16_t *colours);

/* Only the first call does anything. */
void fk_atari_interrupts_start (void);
void fk_atari_interrupts_vertical_blank (void);

/* Stops the mouse, so that the keyboard does not change hands in the middle of a packet. */
void fk_atari_controls_quieten (void);
/* These two with interrupts masked. */
void fk_atari_controls_take (void);
void fk_atari_controls_give_back (void);
void fk_atari_controls_start (void);
void fk_atari_controls_vertical_blank (void);

/* The basepage's longs. */
enum {
  FK_BASEPAGE_TOP_OF_MEMORY = 1,
  FK_BASEPAGE_BSS = 6,
  FK_BASEPAGE_BSS_SIZE = 7,
  FK_BASEPAGE_ENVIRONMENT = 11
};

/* start.S calls or fills these, */
extern const uint32_t *fk_atari_basepage;
extern volatile uint32_t fk_atari_timer_turns;
void fk_atari_controls_receive (void);
void fk_atari_vertical_blank (void);
uint32_t fk_atari_system_vertical_blank (void); /* returns the handler to go on to, or 0 */
void fk_atari_timer_b (uint32_t interrupted_level);

/* and has these. */
void fk_atari_print (const char *text);
bool fk_atari_has_register (uint32_t address);
void fk_atari_on_vertical_blank (void);
void fk_atari_on_keyboard (void);
void fk_atari_on_system_vertical_blank (void);
void fk_atari_on_timer_a (void);
void fk_atari_on_timer_b (void);
