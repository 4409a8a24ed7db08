/* A game that shows what it is given, and that does wrong when a key asks it to. */
#include "engine/firkin.h"

#include "levels.fpk.h"

#ifdef __m68k__
#define printf(...) ((void) 0)
#else
int printf (const char *format, ...);
#endif

#ifndef FIRST_PRESSES
#define FIRST_PRESSES 0
#endif

enum { TIMER_HERTZ = 200, COUNT_FROM = 20, COUNT_UNTIL = 120 /* ticks */ };

static volatile int blanks, beats;
static int presses = FIRST_PRESSES;
static FkRef ball;

/* The C library has one too, which Firkin needs. */
int read (void);

int
read (void)
{
  return presses;
}

static void
on_blank (void)
{
  blanks++;
}

static void
on_beat (void)
{
  beats++;
}

static void
start_level (FkWorld *world)
{
  FkPosition view = fk_camera_position (world);
  ball = fk_object_ref (fk_object_spawn (world, TYPE_BALL, view.x + 150, view.y + 100));
  fk_object_set_behaviour (fk_object_get (world, ball), NULL);
}

/* A machine's counts vary by a call or two, so they are shown rounded. */
static void
count_hooks (FkWorld *world)
{
  if (fk_ticks (world) == COUNT_FROM)
    blanks = beats = 0;
  if (fk_ticks (world) != COUNT_UNTIL)
    return;
  printf ("blanks=%d beats=%d\n", blanks, beats);
  fk_number_show (world, FK_ON_VIEW, 32, 48, (blanks + 5) / 10, 1);
  fk_number_show (world, FK_ON_VIEW, 32, 64, (beats + 20) / 40, 1);
}

static void
do_wrong (FkKey key)
{
  static char four[4];
  static char *volatile place = four;
  static volatile int largest = INT32_MAX;
  if (key == FK_KEY_C)
    __builtin_trap ();
  if (key == FK_KEY_O)
    place[sizeof four] = 1;
  if (key == FK_KEY_U)
    largest++;
  if (key == FK_KEY_H)
    for (;;)
      blanks = 0;
}

static void
tick (FkWorld *world)
{
  FkObject *object = fk_object_get (world, ball);
  FkMouse mouse = fk_mouse (world);
  FkKey key = fk_key (world);
  object->x += fk_input (world).x + mouse.x;
  object->y += fk_second_input (world).y + mouse.y;
  presses += (key != FK_KEY_NONE) + (mouse.pressed & FK_MOUSE_RIGHT ? 100 : 0);
  fk_number_show (world, FK_ON_VIEW, 32, 32, read (), 3);
  if (key != FK_KEY_NONE)
    printf ("presses=%d\n", presses);

  count_hooks (world);
  do_wrong (key);
  if (key == FK_KEY_J)
    fk_use_second_joystick (true);
  if (key == FK_KEY_N)
    fk_go_to_level (world, 1);
  if (key == FK_KEY_ESCAPE)
    fk_quit (world);
}

int
main (void)
{
  static const FkGame game = { .start_level = start_level, .tick = tick };
#ifdef FILE_NAME
  uint8_t bytes[2] = { 0 };
  presses = 10 * fk_file_read (FILE_NAME, bytes, sizeof bytes) + bytes[1];
#endif
  fk_on_vertical_blank (on_blank);
  fk_on_timer (on_beat, TIMER_HERTZ);
  return fk_player_run (&game);
}
