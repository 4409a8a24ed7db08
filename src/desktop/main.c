/* Compiled into each game's desktop build. firkin.mk renames the game's own main(), and writes the texts. */
#include "desktop/desktop.h"

int fk_game_main (void);
extern const char fk_game_stamp[], fk_game_files[];

int
main (int argc, char **argv)
{
  return fk_desktop_main (argc, argv, &(FkDesktopGame){ fk_game_main, fk_game_stamp, fk_game_files });
}
