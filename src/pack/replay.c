#include "pack/replay.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/files.h"
#include "engine/replay.h"
#include "engine/world/swarm.h"
#include "pack/inspect.h"
#include "pack/section.h"

enum { MOST_SPEED = 32768, LONGEST_SHOT_NAME = 64 };

const char *const fk_joy_names[] = { "left", "right", "up", "down", "fire", NULL };

#define KEY_NAME(name) #name,
const char *const fk_key_names[FK_N_KEYS] = { "", FK_EACH_KEY (KEY_NAME) };

typedef struct {
  GBytes *pack;
  GArray *commands;
  GByteArray *names;
  GHashTable *shots;
  guint first_switch; /* of those since the last command that makes frames */
  char *rest;         /* of the line */
} Compiler;

typedef struct {
  const char *name;
  FkReplayVerb verb;
  /* A letter for each argument: x, y, n frames, speed, members, on or off, joystick, key, button, the mouse's
   * X and Y, level, type, picture, counter and value. */
  const char *arguments;
  const char *usage;
} Syntax;

static const Syntax syntaxes[] = {
  { "camera", FK_REPLAY_CAMERA, "xy", "camera X Y" },
  { "glide", FK_REPLAY_GLIDE, "xys", "glide X Y SPEED" },
  { "wait", FK_REPLAY_WAIT, "n", "wait N" },
  { "joy", FK_REPLAY_JOY, "jn", "joy right+fire N" },
  { "joy2", FK_REPLAY_JOY2, "j", "joy2 left+fire" },
  { "key", FK_REPLAY_KEY, "ko", "key NAME on|off" },
  { "button", FK_REPLAY_BUTTON, "bo", "button left|right on|off" },
  { "mouse", FK_REPLAY_MOUSE, "XY", "mouse X Y" },
  { "objects", FK_REPLAY_OBJECTS, "o", "objects on|off" },
  { "wireframe", FK_REPLAY_WIREFRAME, "o", "wireframe on|off" },
  { "level", FK_REPLAY_LEVEL, "l", "level NAME" },
  { "swarm", FK_REPLAY_SWARM, "mt", "swarm N TYPE" },
  { "start", FK_REPLAY_START, "xy", "start X Y" },
  { "counter", FK_REPLAY_COUNTER, "c", "counter NAME VALUE" },
  { "shot", FK_REPLAY_SHOT, "p", "shot NAME" },
};

static char *
take_word (Compiler *compiler)
{
  char *word = compiler->rest + strspn (compiler->rest, " \t,");
  compiler->rest = word + strcspn (word, " \t,");
  if (*compiler->rest != '\0')
    *compiler->rest++ = '\0';
  return word;
}

/* Cuts off a comment, which starts with a "#" at the start of a word. */
static char *
without_comment (char *text)
{
  for (char *at = strchr (text, '#'); at != NULL; at = strchr (at + 1, '#'))
    if (at == text || g_ascii_isspace (at[-1])) {
      *at = '\0';
      break;
    }
  return g_strstrip (text);
}

/* The quote that a comment follows, or else the last. */
static char *
find_closing_quote (char *text)
{
  for (char *quote = strchr (text, '"'); quote != NULL; quote = strchr (quote + 1, '"'))
    if (quote[1 + strspn (quote + 1, " \t")] == '#')
      return quote;
  return strrchr (text, '"');
}

/* The rest of the line. In quotes, it may hold a "#" or end in a space. */
static char *
take_name (Compiler *compiler)
{
  char *name = g_strstrip (compiler->rest);
  char *closing = name[0] == '"' ? find_closing_quote (name + 1) : NULL;
  if (closing == NULL) {
    compiler->rest = name + strlen (name);
    return without_comment (name);
  }
  *closing = '\0';
  compiler->rest = closing + 1;
  return name + 1;
}

static gboolean
read_number (Compiler *compiler, int least, int most, FkBe32 *field, GError **error)
{
  const char *word = take_word (compiler);
  gint64 number = 0;
  if (*word == '\0')
    return fk_fail (error, FK_ERROR_INVALID, _ ("A number is missing."));
  if (!g_ascii_string_to_signed (word, 10, least, most, &number, NULL))
    return fk_fail (error, FK_ERROR_INVALID, _ ("\"%s\" is not a whole number from %d to %d."), word, least,
                    most);
  *field = fk_be32 ((guint32) number);
  return TRUE;
}

static gboolean
read_switch (Compiler *compiler, FkBe32 *field, GError **error)
{
  const char *word = take_word (compiler);
  *field = fk_be32 (g_ascii_strcasecmp (word, "on") == 0);
  return fk_u32 (*field) || g_ascii_strcasecmp (word, "off") == 0
         || fk_fail (error, FK_ERROR_INVALID, _ ("\"%s\" is neither \"on\" nor \"off\"."), word);
}

static gboolean
read_joy (Compiler *compiler, FkBe32 *field, GError **error)
{
  gsize length = strcspn (compiler->rest, "0123456789");
  g_autofree char *held = g_ascii_strdown (compiler->rest, (gssize) length);
  g_auto (GStrv) parts = g_strsplit_set (held, "+ \t,", -1);
  guint joy = 0;
  compiler->rest += length;

  for (GStrv part = parts; *part != NULL; part++) {
    if (**part == '\0' || g_str_equal (*part, "none"))
      continue;
    guint bit = 0;
    while (fk_joy_names[bit] != NULL && !g_str_equal (fk_joy_names[bit], *part))
      bit++;
    if (fk_joy_names[bit] == NULL)
      return fk_fail (error, FK_ERROR_INVALID, _ ("\"%s\" is not left, right, up, down, fire or none."),
                      *part);
    joy |= 1U << bit;
  }
  *field = fk_be32 (joy);
  return TRUE;
}

static gboolean
read_key (Compiler *compiler, FkBe32 *field, GError **error)
{
  const char *word = take_word (compiler);
  g_autofree char *name = g_strdelimit (g_strdup (word), "-", '_');
  for (guint key = FK_KEY_NONE + 1; key < FK_N_KEYS; key++)
    if (g_ascii_strcasecmp (fk_key_names[key], name) == 0) {
      *field = fk_be32 (key);
      return TRUE;
    }
  return fk_fail (error, FK_ERROR_INVALID,
                  _ ("\"%s\" is not a key. Keys have names such as a, 1, f1, space, escape and left_shift."),
                  word);
}

static gboolean
read_button (Compiler *compiler, FkBe32 *field, GError **error)
{
  const char *word = take_word (compiler);
  gboolean is_left = g_ascii_strcasecmp (word, "left") == 0;
  *field = fk_be32 (is_left ? FK_MOUSE_LEFT : FK_MOUSE_RIGHT);
  return is_left || g_ascii_strcasecmp (word, "right") == 0
         || fk_fail (error, FK_ERROR_INVALID, _ ("\"%s\" is neither \"left\" nor \"right\"."), word);
}

static gboolean
read_reference (Compiler *compiler, gboolean is_level, FkBe32 *field, GError **error)
{
  const char *name = take_name (compiler);
  int index = is_level ? fk_pack_find_level (compiler->pack, name) : fk_pack_find_type (compiler->pack, name);
  *field = fk_be32 ((guint32) index);
  if (index >= 0)
    return TRUE;
  return is_level ? fk_fail (error, FK_ERROR_NOT_FOUND, _ ("There is no level \"%s\"."), name)
                  : fk_fail (error, FK_ERROR_NOT_FOUND, _ ("There is no object type \"%s\"."), name);
}

/* Its name may have spaces, so the value is the last word. */
static gboolean
read_counter (Compiler *compiler, FkReplayCommand *command, GError **error)
{
  char *line = g_strstrip (compiler->rest);
  char *closing = line[0] == '"' ? strchr (line + 1, '"') : NULL;
  char *end = closing != NULL ? closing : strrchr (g_strdelimit (without_comment (line), "\t", ' '), ' ');
  if (end == NULL)
    return fk_fail (error, FK_ERROR_INVALID, _ ("A number is missing."));
  *end = '\0';
  compiler->rest = end + 1;
  const char *name = closing != NULL ? line + 1 : g_strchomp (line);
  int index = fk_pack_find_counter (compiler->pack, name);
  command->x = fk_be32 ((guint32) index);
  return index >= 0 ? read_number (compiler, 0, FK_MAX_COUNT, &command->y, error)
                    : fk_fail (error, FK_ERROR_NOT_FOUND, _ ("There is no counter \"%s\"."), name);
}

/* A shot's name becomes a file's, so it must not lead anywhere else. */
static gboolean
read_shot_name (Compiler *compiler, FkBe32 *field, GError **error)
{
  const char *name = take_name (compiler);
  if (name[0] == '\0' || name[0] == '.' || strpbrk (name, "/\\:") != NULL
      || strlen (name) > LONGEST_SHOT_NAME)
    return fk_fail (error, FK_ERROR_INVALID, _ ("A shot needs a plain file name of up to %d letters."),
                    LONGEST_SHOT_NAME);
  if (!g_hash_table_add (compiler->shots, g_strdup (name)))
    return fk_fail (error, FK_ERROR_INVALID, _ ("There is a shot \"%s\" already."), name);

  *field = fk_be32 (compiler->names->len);
  g_byte_array_append (compiler->names, (const guint8 *) name, (guint) strlen (name) + 1);
  return TRUE;
}

static gboolean
read_argument (Compiler *compiler, char kind, FkReplayCommand *command, GError **error)
{
  switch (kind) {
  case 'x':
  case 'y':
    return read_number (compiler, -FK_MAX_COORDINATE, FK_MAX_COORDINATE,
                        kind == 'x' ? &command->x : &command->y, error);
  case 'n':
    return read_number (compiler, 0, FK_MAX_COMMAND_FRAMES, &command->count, error);
  case 's':
    return read_number (compiler, 1, MOST_SPEED, &command->count, error);
  case 'm':
    return read_number (compiler, 0, FK_MAX_SWARM, &command->count, error);
  case 'o':
    return read_switch (compiler, &command->x, error);
  case 'j':
    return read_joy (compiler, &command->x, error);
  case 'k':
    return read_key (compiler, &command->y, error);
  case 'b':
    return read_button (compiler, &command->y, error);
  case 'X':
  case 'Y':
    return read_number (compiler, G_MININT16, G_MAXINT16, kind == 'X' ? &command->x : &command->y, error);
  case 'c':
    return read_counter (compiler, command, error);
  case 'p':
    return read_shot_name (compiler, &command->x, error);
  default:
    return read_reference (compiler, kind == 'l', &command->x, error);
  }
}

/* A shot goes ahead of the switches before it: they show only from the next frame, and a new level
 * would wipe out the last one. */
static void
add_command (Compiler *compiler, FkReplayCommand command)
{
  FkReplayVerb verb = fk_u32 (command.verb);
  gboolean follows_frames = compiler->first_switch > 0;
  if (verb == FK_REPLAY_SHOT && follows_frames) {
    g_array_insert_val (compiler->commands, compiler->first_switch++, command);
    return;
  }
  g_array_append_val (compiler->commands, command);
  if (verb <= FK_REPLAY_JOY || verb == FK_REPLAY_SHOT)
    compiler->first_switch = compiler->commands->len;
}

static gboolean
compile_arguments (Compiler *compiler, const Syntax *syntax, GError **error)
{
  FkReplayCommand command = { .verb = fk_be32 (syntax->verb) };
  if (strpbrk (syntax->arguments, "ltpc") == NULL)
    without_comment (compiler->rest);
  for (const char *kind = syntax->arguments; *kind != '\0'; kind++)
    if (!read_argument (compiler, *kind, &command, error))
      return FALSE;
  if (*without_comment (compiler->rest) != '\0')
    return fk_fail (error, FK_ERROR_INVALID, _ ("\"%s\" is one thing too many."), compiler->rest);
  add_command (compiler, command);
  return TRUE;
}

static gboolean
compile_line (Compiler *compiler, char *line, GError **error)
{
  compiler->rest = g_strstrip (line);
  const char *verb = take_word (compiler);
  if (verb[0] == '\0' || verb[0] == '#')
    return TRUE;

  for (const Syntax *syntax = syntaxes; syntax < syntaxes + G_N_ELEMENTS (syntaxes); syntax++)
    if (g_ascii_strcasecmp (syntax->name, verb) == 0) {
      if (compile_arguments (compiler, syntax, error))
        return TRUE;
      g_prefix_error (error, "%s: ", syntax->usage);
      return FALSE;
    }
  return fk_fail (error, FK_ERROR_INVALID,
                  _ ("\"%s\" is not a command. Use camera, glide, wait, joy, joy2, key, button, mouse, "
                     "objects, wireframe, level, swarm, start, counter or shot."),
                  verb);
}

static GBytes *
finish (Compiler *compiler)
{
  g_array_set_size (compiler->commands, compiler->commands->len + 1);
  for (guint i = 0; i < compiler->commands->len; i++) {
    FkReplayCommand *command = &g_array_index (compiler->commands, FkReplayCommand, i);
    if (fk_u32 (command->verb) == FK_REPLAY_SHOT)
      command->x = fk_be32 (fk_u32 (command->x) + compiler->commands->len * (guint) sizeof *command);
  }

  GByteArray *bytes = g_byte_array_new ();
  fk_section_add_array (bytes, compiler->commands);
  fk_section_add (bytes, compiler->names->data, compiler->names->len, 1);
  return g_byte_array_free_to_bytes (bytes);
}

GBytes *
fk_replay_compile (GBytes *bytes, const char *name, GBytes *pack, GError **error)
{
  g_autofree char *text = fk_text_from_bytes (bytes, error);
  if (text == NULL) {
    g_prefix_error (error, "%s: ", name);
    return NULL;
  }

  g_autoptr (GArray) commands = FK_ARRAY_OF (FkReplayCommand);
  g_autoptr (GByteArray) names = g_byte_array_new ();
  g_autoptr (GHashTable) shots = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Compiler compiler = { pack, commands, names, shots };
  g_auto (GStrv) lines = g_regex_split_simple ("\\R", text, 0, 0);
  for (guint i = 0; lines[i] != NULL; i++)
    if (!compile_line (&compiler, lines[i], error)) {
      g_prefix_error (error, "%s:%u: ", name, i + 1);
      return NULL;
    }
  return finish (&compiler);
}

GBytes *
fk_replay_load (const char *path, GBytes *pack, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *name = fk_file_name (file);
  g_autoptr (GBytes) text = fk_read_file (file, error);
  return text != NULL ? fk_replay_compile (text, name, pack, error) : NULL;
}
