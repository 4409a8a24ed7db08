/* What the player needs of a machine and its operating system. */
#pragma once

#include "engine/input.h"
#include "engine/payload.h"
#include "engine/video/screen.h"

extern const FkBackEnd *const fk_system_back_end;
extern const int fk_system_failure; /* as an exit status */

FK_INLINE const FkPayload *
fk_system_payload (void)
{
  extern const FkPayload fk_payload; /* player.ld places it */
  return &fk_payload;
}

/* With the operating system running. */

void fk_system_open (void);
void fk_system_close (void);
void fk_system_complain (const char *line);
/* Why this machine cannot play the pack, or NULL. */
const char *fk_system_refusal (const FkPackHead *pack);
/* Whether the video hardware reaches the pack where it lies. */
bool fk_system_reaches (const FkPackHead *pack);
FkRoom fk_system_free_memory (void);
/* Gets as much as the set-up's room, which is free, and fills in its addresses. */
bool fk_system_allocate (FkSetup *setup);
/* The last line of a replay, for whoever is watching. */
void fk_system_report (const char *line);

/* In between, the machine is ours, and calls fk_queue_vertical_blank(). The pair may be repeated. */
void fk_system_take_over (void);
void fk_system_give_back (void);
bool fk_system_is_taken_over (void);
/* Lets the system run for a while, to read files. The display stays ours, but shows no new frame. */
void fk_system_lend (void);
void fk_system_reclaim (void);
/* From the first take-over the keyboard is ours and the game's hooks run, even while the machine is given
 * back. This ends that and silences the sound. It is part of fk_system_close(). */
void fk_system_stop_interrupts (void);

void fk_system_lock (void);
void fk_system_unlock (void);

/* Takes effect by the next vertical blank. */
void fk_system_show_nothing (void);
void fk_system_set_standard (bool ntsc);
/* Asks for a buffer to be shown from the next vertical blank. Call it locked, or from that interrupt. */
void fk_system_offer (const FkBuffer *buffer);
/* From the vertical blank: whether the offer came in time for it. If not, it stands. */
bool fk_system_accept_offer (void);
/* Until the next frame, as 0xRGB. */
void fk_system_set_background (unsigned colour);

uint32_t fk_system_clock (void);
uint32_t fk_system_lines_since (uint32_t clock);

FkControls fk_system_read_controls (void);
/* Tells whoever is watching that the screen holds a shot. `number` counts from 1. */
void fk_system_announce_shot (const char *name, uint32_t number);
