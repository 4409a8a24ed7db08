/* The desktop as a machine for a game: a library with the engine, the modelled machines, and all that the
 * player supplies on a real one. Firkin starts the game and plays it, or else it plays one replay alone,
 * which suits a debugger:
 *
 *   game PACK REPLAY */
#pragma once

typedef struct {
  int (*main) (void);
  const char *stamp; /* see host/stamp.h */
  const char *files; /* the file or folder that fk_file_read() reads from, or "" */
} FkDesktopGame;

int fk_desktop_main (int argc, char **argv, const FkDesktopGame *game);
