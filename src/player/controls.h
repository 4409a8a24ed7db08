/* Gathers what the machines' interrupts learn of the controls, until fk_system_read_controls() takes it.
 * The mouse and the second joystick share a port, and what is said of the one not in use is ignored. */
#pragma once

#include "engine/input.h"

void fk_controls_set_key (FkKey key, bool is_down);
void fk_controls_set_joystick (unsigned number, uint16_t joy);
void fk_controls_set_buttons (uint16_t buttons);
void fk_controls_move_mouse (int8_t x, int8_t y);
/* For when a release may have been missed. */
void fk_controls_release_all (void);

bool fk_controls_use_second_joystick (void);
/* Each machine has this, which is called when that has changed. */
void fk_system_switch_port (void);
