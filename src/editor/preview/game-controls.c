#include "editor/preview/game-controls.h"

#include <math.h>

/* X11 and Wayland number the keys as Linux does, from 8. */
enum { FIRST_CODE = 8, N_CODES = 128 };

/* clang-format off */
#define K(name) FK_KEY_##name
static const FkKey keys_by_place[N_CODES] = {
  [1] = K (ESCAPE), K (1), K (2), K (3), K (4), K (5), K (6), K (7), K (8), K (9), K (0), K (MINUS), K (EQUALS),
  K (BACKSPACE), K (TAB), K (Q), K (W), K (E), K (R), K (T), K (Y), K (U), K (I), K (O), K (P),
  K (LEFT_BRACKET), K (RIGHT_BRACKET), K (RETURN), K (CONTROL), K (A), K (S), K (D), K (F), K (G), K (H),
  K (J), K (K), K (L), K (SEMICOLON), K (APOSTROPHE), K (GRAVE), K (LEFT_SHIFT), K (BACKSLASH), K (Z), K (X),
  K (C), K (V), K (B), K (N), K (M), K (COMMA), K (PERIOD), K (SLASH), K (RIGHT_SHIFT), K (PAD_MULTIPLY),
  K (ALT), K (SPACE), K (CAPS_LOCK),
  /* F5 and F7 stay the editor's. */
  [59] = K (F1), K (F2), K (F3), K (F4), [64] = K (F6), [66] = K (F8), K (F9), K (F10),
  [71] = K (PAD_7), K (PAD_8), K (PAD_9), K (PAD_MINUS), K (PAD_4), K (PAD_5), K (PAD_6), K (PAD_PLUS),
  K (PAD_1), K (PAD_2), K (PAD_3), K (PAD_0), K (PAD_PERIOD),
  [86] = K (LESS), [96] = K (PAD_ENTER), [98] = K (PAD_DIVIDE), [100] = K (RIGHT_ALT),
  [102] = K (HOME), K (UP), K (HELP), K (LEFT), K (RIGHT), [108] = K (DOWN), K (UNDO), K (INSERT), K (DELETE),
  [125] = K (LEFT_AMIGA), K (RIGHT_AMIGA),
};

/* In the order of the FkJoy bits. */
static const FkKey joystick_keys[FK_N_JOYSTICKS][5] = {
  { K (LEFT), K (RIGHT), K (UP), K (DOWN), K (SPACE) },
  { K (A), K (D), K (W), K (S), K (LEFT_SHIFT) },
};
/* clang-format on */

typedef struct {
  FkLive *live;
  FkMonitor *monitor;
  FkPoint pointer; /* in the machine's pixels */
} Controls;

static FkKey
key_at (guint code)
{
  return code - FIRST_CODE < N_CODES ? keys_by_place[code - FIRST_CODE] : FK_KEY_NONE;
}

static guint
joy_of (FkKey key, guint joystick)
{
  for (guint bit = 0; bit < G_N_ELEMENTS (joystick_keys[joystick]); bit++)
    if (joystick_keys[joystick][bit] == key)
      return 1U << bit;
  return 0;
}

/* A game that uses the second joystick has no mouse, as on the machines. */
static gboolean
has_mouse (const Controls *self)
{
  const FkGameRun *run = fk_live_game_run (self->live);
  return run != NULL && !fk_game_run_uses_second_joystick (run);
}

static gboolean
press_joystick (Controls *self, FkKey key)
{
  guint n_joysticks = fk_live_is_on (self->live, FK_LIVE_NO_JOYSTICK_KEYS) ? 0 : has_mouse (self) ? 1 : 2;
  for (guint joystick = 0; joystick < n_joysticks; joystick++)
    if (joy_of (key, joystick) != 0) {
      fk_joystick_press (fk_game_run_joystick (fk_live_game_run (self->live), joystick),
                         joy_of (key, joystick));
      return TRUE;
    }
  return FALSE;
}

static gboolean
on_key_pressed (Controls *self, guint value, guint code, GdkModifierType modifiers)
{
  FkKey key = key_at (code);
  gboolean is_shortcut =
      modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK) && g_unichar_isalpha (gdk_keyval_to_unicode (value));
  if (fk_live_game_run (self->live) == NULL || key == FK_KEY_NONE || is_shortcut)
    return FALSE;
  if (!press_joystick (self, key))
    fk_recorder_set_key (fk_live_recorder (self->live), key, TRUE);
  return TRUE;
}

static void
release (Controls *self, FkKey key)
{
  FkGameRun *run = fk_live_game_run (self->live);
  if (run == NULL)
    return;
  for (guint joystick = 0; joystick < FK_N_JOYSTICKS; joystick++)
    fk_joystick_release (fk_game_run_joystick (run, joystick), joy_of (key, joystick));
  fk_recorder_set_key (fk_live_recorder (self->live), key, FALSE);
}

static void
on_key_released (Controls *self, guint value, guint code)
{
  release (self, key_at (code));
}

static void
on_focus_lost (Controls *self)
{
  for (FkKey key = FK_KEY_NONE; key < FK_N_KEYS; key++)
    release (self, key);
}

static void
on_pointer_entered (Controls *self, double x, double y)
{
  int zoom = fk_monitor_zoom (self->monitor);
  self->pointer = (FkPoint){ (int) floor (x / zoom), (int) floor (y / zoom) };
}

static void
on_pointer_moved (Controls *self, double x, double y)
{
  FkPoint before = self->pointer;
  on_pointer_entered (self, x, y);
  if (has_mouse (self))
    fk_recorder_move_mouse (fk_live_recorder (self->live), self->pointer.x - before.x,
                            self->pointer.y - before.y);
}

/* A click gesture would report only one button at a time. */
static gboolean
on_event (Controls *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  if (fk_live_game_run (self->live) == NULL || (type != GDK_BUTTON_PRESS && type != GDK_BUTTON_RELEASE))
    return FALSE;

  guint button = gdk_button_event_get_button (event);
  gboolean is_down = type == GDK_BUTTON_PRESS && has_mouse (self);
  if (button == GDK_BUTTON_PRIMARY || button == GDK_BUTTON_SECONDARY)
    fk_recorder_set_button (fk_live_recorder (self->live),
                            button == GDK_BUTTON_PRIMARY ? FK_MOUSE_LEFT : FK_MOUSE_RIGHT, is_down);
  return FALSE;
}

static GtkEventController *
add (Controls *self, GtkEventController *controller)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self->monitor), controller);
  return controller;
}

void
fk_game_controls_add (FkMonitor *monitor)
{
  Controls *self = g_new (Controls, 1);
  *self = (Controls){ fk_live_of (fk_session_of (monitor)), monitor };
  g_object_set_data_full (G_OBJECT (monitor), "game-controls", self, g_free);

  GtkEventController *keys = add (self, gtk_event_controller_key_new ());
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (add (self, gtk_event_controller_focus_new ()), "leave",
                            G_CALLBACK (on_focus_lost), self);

  GtkEventController *motion = add (self, gtk_event_controller_motion_new ());
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_pointer_entered), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_pointer_moved), self);
  g_signal_connect_swapped (add (self, gtk_event_controller_legacy_new ()), "event", G_CALLBACK (on_event),
                            self);
}
