/* The game's hooks, as the machines' interrupts see them. An interrupt notes that a call is due, and the
 * hooks then run with interrupts allowed again, so that a long one holds up neither the display nor the
 * keyboard. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { FK_MIN_TIMER_HERTZ = 50 };

/* The timer runs only between these. */
void fk_hooks_start (void);
void fk_hooks_stop (void);

void fk_hooks_note_vertical_blank (void);
void fk_hooks_note_timer (void);
/* Whether calls are due and nobody is making them. If so, fk_hooks_run() must follow. */
bool fk_hooks_claim (void);
/* `level` is the processor's interrupt mask meanwhile. */
void fk_hooks_run (unsigned level);
bool fk_hooks_are_running (void);

/* Each machine has this. 0 stops the timer, and a new rate starts with its next period. */
void fk_system_set_timer (uint16_t hertz);
