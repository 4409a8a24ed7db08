#include "base/watchdog.h"

#ifdef G_OS_UNIX

#include <errno.h>
#include <glib-unix.h>
#include <signal.h>
#include <sys/wait.h>

static const int deferred_signals[] = { SIGHUP, SIGINT, SIGQUIT, SIGTERM };

static GMutex mutex;
static struct sigaction usual_actions[G_N_ELEMENTS (deferred_signals)];
static volatile sig_atomic_t pending_signal;
static pid_t watchdog;
static int lifeline[2]; /* a pipe that is never written, and closes when the program dies */

static void
defer_signal (int number)
{
  pending_signal = number;
}

static G_NORETURN void
watch (void (*clean_up) (gconstpointer data), gconstpointer data)
{
  close (lifeline[1]);
  char byte = 0;
  while (read (lifeline[0], &byte, 1) < 0 && errno == EINTR)
    continue;
  clean_up (data);
  _exit (0);
}

void
fk_watchdog_start (void (*clean_up) (gconstpointer data), gconstpointer data)
{
  g_mutex_lock (&mutex);
  /* A mask would hold for this thread only, and another would take the signal. */
  struct sigaction deferring = { .sa_handler = defer_signal, .sa_flags = SA_RESTART };
  pending_signal = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (deferred_signals); i++)
    sigaction (deferred_signals[i], &deferring, &usual_actions[i]);

  lifeline[0] = lifeline[1] = -1;
  watchdog = g_unix_open_pipe (lifeline, FD_CLOEXEC, NULL) ? fork () : -1;
  if (watchdog == 0)
    watch (clean_up, data);
  /* Build systems and timeout(1) kill a whole group. */
  if (watchdog > 0)
    setpgid (watchdog, watchdog);
}

void
fk_watchdog_stop (void)
{
  if (watchdog > 0 && kill (watchdog, SIGKILL) == 0)
    waitpid (watchdog, NULL, 0);
  close (lifeline[0]);
  close (lifeline[1]);

  for (gsize i = 0; i < G_N_ELEMENTS (deferred_signals); i++)
    sigaction (deferred_signals[i], &usual_actions[i], NULL);
  if (pending_signal != 0)
    raise (pending_signal);
  g_mutex_unlock (&mutex);
}

#else

void
fk_watchdog_start (void (*clean_up) (gconstpointer data), gconstpointer data)
{
}

void
fk_watchdog_stop (void)
{
}

#endif
