/* What the program that runs the engine does for a game: the player on a real machine, and the preview on the
 * desktop. These may be called before fk_player_run() or while it runs, and take effect until it returns. */
#pragma once

#include <stdbool.h>

/* A hook interrupts the game at any point, also while a level loads, so it must not call the engine. No hook
 * interrupts another: a call that falls due meanwhile is made afterwards. */
typedef void (*FkHook) (void);

enum { FK_MAX_TIMER_HERTZ = 1000 };

/* Each replaces its last hook, and NULL removes that. A hook may call them, as for a change of tempo. */
void fk_on_vertical_blank (FkHook hook);
void fk_on_timer (FkHook hook, unsigned hertz);

/* The mouse and the second joystick share a port, which is read as the mouse until this says otherwise. */
void fk_use_second_joystick (bool is_used);
