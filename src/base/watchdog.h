/* Sees to it that a few steps on the disk are never left half done.
 *
 * Between the start and the stop, a signal that asks the program to end waits. Should the program die all the
 * same, a second process runs `clean_up`. Windows has neither. One thread at a time passes the start. */
#pragma once

#include <glib.h>

/* `clean_up` sees memory as it is now. It runs after fork(), so it must neither allocate nor lock. */
void fk_watchdog_start (void (*clean_up) (gconstpointer data), gconstpointer data);
void fk_watchdog_stop (void);
