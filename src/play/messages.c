#include "play/messages.h"

enum { LINE_HEIGHT = 10, LETTERS_A_TICK = 2 };

FK_RARE void
fk_messages_start (FkMessages *messages, const FkWorld *world)
{
  FkLevelInfo level = fk_level_info (world);
  *messages = (FkMessages){ .view_width = level.view_width, .view_height = level.view_height };
}

/* Shows up to so many of a line's letters, where the whole line is centred. Returns where the line ends. */
static FK_COLD const char *
show_line (const FkMessages *messages, FkWorld *world, const char *line, int y, int count)
{
  char letters[FK_TEXT_LENGTH + 1];
  int length = 0;
  for (; *line != '\0' && *line != '\n'; line++)
    if (length < FK_TEXT_LENGTH)
      letters[length++] = *line;
  letters[fk_min (count, length)] = '\0';
  fk_text_show (world, FK_ON_VIEW, (messages->view_width - length * FK_CHARACTER_SIZE) >> 1, y, letters);
  return line;
}

static FK_RARE void
erase (const FkMessages *messages, FkWorld *world, FkMessage *message)
{
  const char *line = message->text;
  for (int y = message->top; line != NULL; y += LINE_HEIGHT) {
    line = show_line (messages, world, line, y, 0);
    line = *line != '\0' ? line + 1 : NULL;
  }
  message->text = message->line = NULL;
}

/* With no room left, the last gives way. */
static FkMessage *
place_for (FkMessages *messages, int16_t y)
{
  FkMessage *last = messages->all + FK_MAX_MESSAGES - 1;
  FkMessage *place = last;
  for (FkMessage *message = last + 1; message-- > messages->all;)
    if (message->text == NULL)
      place = message;
    else if (message->y == y)
      return message;
  return place;
}

FK_RARE void
fk_messages_show (FkMessages *messages, FkWorld *world, const char *text, int16_t y, uint16_t ticks)
{
  FkMessage *message = place_for (messages, y);
  messages->is_busy = true;
  message->ticks_left = ticks;
  if (message->text == text && message->y == y)
    return;
  erase (messages, world, message);
  if (*text == '\0')
    return;

  int16_t height = FK_CHARACTER_SIZE;
  for (const char *letter = text; *letter != '\0' && height < messages->view_height; letter++)
    if (*letter == '\n')
      height += LINE_HEIGHT;
  message->text = message->line = text;
  message->y = y;
  /* A text that is placed for a taller view still shows. */
  message->top = message->line_y =
      (int16_t) (y != 0 ? fk_min (y, messages->view_height - height) : (messages->view_height - height) >> 1);
  message->n_typed = 0;
}

bool
fk_messages_are_shown (const FkMessages *messages)
{
  for (const FkMessage *message = messages->all; message < messages->all + FK_MAX_MESSAGES; message++)
    if (message->text != NULL)
      return true;
  return false;
}

static void
type_on (const FkMessages *messages, FkWorld *world, FkMessage *message)
{
  message->n_typed += LETTERS_A_TICK;
  const char *end = show_line (messages, world, message->line, message->line_y, message->n_typed);
  if (message->n_typed < end - message->line)
    return;
  message->line = *end != '\0' ? end + 1 : NULL;
  message->line_y = (int16_t) (message->line_y + LINE_HEIGHT);
  message->n_typed = 0;
}

FK_COLD void
fk_messages_tick (FkMessages *messages, FkWorld *world)
{
  bool has_typed = false;
  messages->is_busy = false;
  for (FkMessage *message = messages->all; message < messages->all + FK_MAX_MESSAGES; message++) {
    if (message->text == NULL || (message->line == NULL && message->ticks_left == 0))
      continue;
    messages->is_busy = true;
    if (message->line == NULL && --message->ticks_left == 0) {
      erase (messages, world, message);
    } else if (message->line != NULL && !has_typed) {
      type_on (messages, world, message);
      has_typed = true;
    }
  }
}
