#include "pack/recorder.h"

#include "engine/replay.h"
#include "pack/replay.h"

struct FkRecorder {
  GArray *commands; /* FkReplayCommand, with a zeroed one after the last, which ends a replay */
  guint n_taken;    /* that can no longer change */
  char *level;      /* NULL if it begins where the game does */
  FkControls held;
  char *counter_names[FK_MAX_COUNTERS];
};

FkRecorder *
fk_recorder_new (void)
{
  FkRecorder *self = g_new0 (FkRecorder, 1);
  self->commands = g_array_new (TRUE, TRUE, sizeof (FkReplayCommand));
  return self;
}

void
fk_recorder_free (FkRecorder *self)
{
  g_array_unref (self->commands);
  g_free (self->level);
  for (int i = 0; i < FK_MAX_COUNTERS; i++)
    g_free (self->counter_names[i]);
  g_free (self);
}

static FkReplayCommand *
add (FkRecorder *self, FkReplayVerb verb, int x, int y)
{
  FkReplayCommand command = { fk_be32 (verb), fk_be32 ((guint32) x), fk_be32 ((guint32) y) };
  g_array_append_val (self->commands, command);
  return &g_array_index (self->commands, FkReplayCommand, self->commands->len - 1);
}

/* The last command if it has this verb, or else NULL. */
static FkReplayCommand *
find_last (FkRecorder *self, FkReplayVerb verb)
{
  guint length = self->commands->len;
  FkReplayCommand *last = length > 0 ? &g_array_index (self->commands, FkReplayCommand, length - 1) : NULL;
  return last != NULL && fk_u32 (last->verb) == verb ? last : NULL;
}

void
fk_recorder_start_at (FkRecorder *self, const char *level, guint index, FkPoint hero_feet)
{
  self->level = g_strdup (level);
  add (self, FK_REPLAY_LEVEL, (int) index, 0);
  add (self, FK_REPLAY_START, hero_feet.x, hero_feet.y);
}

void
fk_recorder_set_counter (FkRecorder *self, const char *name, guint index, int value)
{
  g_return_if_fail (index < FK_MAX_COUNTERS);
  g_free (self->counter_names[index]);
  self->counter_names[index] = g_strdup (name);
  add (self, FK_REPLAY_COUNTER, (int) index, value);
}

void
fk_recorder_set_second_joystick (FkRecorder *self, guint joy)
{
  if (joy != self->held.joys[1])
    add (self, FK_REPLAY_JOY2, (int) joy, 0);
  self->held.joys[1] = (guint16) joy;
}

void
fk_recorder_set_key (FkRecorder *self, FkKey key, gboolean is_down)
{
  if (fk_keys_have (&self->held.keys, key) != !!is_down)
    add (self, FK_REPLAY_KEY, !!is_down, key);
  fk_keys_set (&self->held.keys, key, is_down);
}

void
fk_recorder_set_button (FkRecorder *self, FkMouseButton button, gboolean is_down)
{
  if (!(self->held.buttons & button) == !is_down)
    return;
  add (self, FK_REPLAY_BUTTON, !!is_down, button);
  self->held.buttons ^= button;
}

void
fk_recorder_move_mouse (FkRecorder *self, int x, int y)
{
  if (x == 0 && y == 0)
    return;
  FkReplayCommand *last = find_last (self, FK_REPLAY_MOUSE);
  FkReplayCommand *move = last != NULL ? last : add (self, FK_REPLAY_MOUSE, 0, 0);
  move->x = fk_be32 ((guint32) fk_clamp (fk_s32 (move->x) + x, G_MININT16, G_MAXINT16));
  move->y = fk_be32 ((guint32) fk_clamp (fk_s32 (move->y) + y, G_MININT16, G_MAXINT16));
}

/* `joy` asks for the hero to be played, which a game that is run from its start hears only once the joystick
 * is used. */
void
fk_recorder_add_frame (FkRecorder *self, guint joy)
{
  FkReplayVerb verb = joy != 0 || self->level != NULL ? FK_REPLAY_JOY : FK_REPLAY_WAIT;
  FkReplayCommand *run = find_last (self, verb);
  if (run == NULL || fk_u32 (run->x) != joy || fk_u32 (run->count) == FK_MAX_COMMAND_FRAMES)
    run = add (self, verb, (int) joy, 0);
  run->count = fk_be32 (fk_u32 (run->count) + 1);
}

GBytes *
fk_recorder_take_tail (FkRecorder *self, guint *offset)
{
  guint first = self->n_taken;
  self->n_taken = MAX (self->commands->len, 1) - 1;
  *offset = first * (guint) sizeof (FkReplayCommand);
  return g_bytes_new (&g_array_index (self->commands, FkReplayCommand, first),
                      (self->commands->len + 1 - first) * sizeof (FkReplayCommand));
}

static char *
name_joy (guint joy)
{
  GString *name = g_string_new (joy == 0 ? "none" : "");
  for (guint bit = 0; fk_joy_names[bit] != NULL; bit++)
    if (joy >> bit & 1)
      g_string_append_printf (name, "%s%s", name->len > 0 ? "+" : "", fk_joy_names[bit]);
  return g_string_free (name, FALSE);
}

static void
write_command (const FkRecorder *self, const FkReplayCommand *command, GString *text)
{
  int x = fk_s32 (command->x);
  int y = fk_s32 (command->y);
  g_autofree char *name = NULL;
  switch (fk_u32 (command->verb)) {
  case FK_REPLAY_LEVEL:
    g_string_append_printf (text, "level \"%s\"\n", self->level);
    break;
  case FK_REPLAY_START:
    g_string_append_printf (text, "start %d %d\n", x, y);
    break;
  case FK_REPLAY_COUNTER:
    g_string_append_printf (text, "counter \"%s\" %d\n", self->counter_names[x], y);
    break;
  case FK_REPLAY_WAIT:
    g_string_append_printf (text, "wait %u\n", fk_u32 (command->count));
    break;
  case FK_REPLAY_JOY:
    name = name_joy ((guint) x);
    g_string_append_printf (text, "joy %s %u\n", name, fk_u32 (command->count));
    break;
  case FK_REPLAY_JOY2:
    name = name_joy ((guint) x);
    g_string_append_printf (text, "joy2 %s\n", name);
    break;
  case FK_REPLAY_KEY:
    name = g_ascii_strdown (fk_key_names[y], -1);
    g_string_append_printf (text, "key %s %s\n", name, x ? "on" : "off");
    break;
  case FK_REPLAY_BUTTON:
    g_string_append_printf (text, "button %s %s\n", y == FK_MOUSE_LEFT ? "left" : "right", x ? "on" : "off");
    break;
  case FK_REPLAY_MOUSE:
    g_string_append_printf (text, "mouse %d %d\n", x, y);
    break;
  default:
    g_assert_not_reached ();
  }
}

char *
fk_recorder_to_text (const FkRecorder *self)
{
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < self->commands->len; i++)
    write_command (self, &g_array_index (self->commands, FkReplayCommand, i), text);
  return g_string_free (text, FALSE);
}
