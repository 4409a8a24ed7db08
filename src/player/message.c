#include "player/message.h"

#include "engine/video/font.h"
#include "player/queue.h"
#include "player/system.h"

enum { LINE_SPACING = 12 };

static void
draw_line (const FkMessagePlane *plane, uint16_t y, const char *line)
{
  for (uint16_t column = 0; column < FK_MESSAGE_COLUMNS && line[column] != '\0'; column++) {
    const uint8_t *glyph = fk_font_glyph (line[column]);
    uint8_t *to = plane->pixels + fk_multiply (y, plane->line_bytes)
                  + fk_multiply (column / 2, plane->word_bytes) + column % 2;
    for (int row = 0; row < FK_GLYPH_ROWS; row++, to += plane->line_bytes)
      *to = (uint8_t) (glyph[row] << 2);
  }
}

/* What was pressed before the message came up is no answer to it. */
static FkKey
await_answer (void)
{
  bool was_firing = true;
  fk_system_read_controls ();
  for (;;) {
    FkControls controls = fk_system_read_controls ();
    bool is_firing = (controls.joys[0] & FK_JOY_FIRE) != 0;
    if (controls.key != FK_KEY_NONE || (is_firing && !was_firing))
      return controls.key;
    was_firing = is_firing;
  }
}

bool
fk_message_ask (FkBuffer *buffer, FkAddress chip, const char *const *lines)
{
  FkMessagePlane plane = fk_message_screen (buffer, chip);
  for (uint16_t y = 0; *lines != NULL; lines++, y += LINE_SPACING)
    draw_line (&plane, y, *lines);

  fk_queue_start (2, 1);
  fk_queue_push (buffer);
  fk_queue_pause ();
  /* The system must run, to see one disk go and another come. */
  fk_system_lend ();
  FkKey answer = await_answer ();
  fk_system_reclaim ();
  fk_queue_stop ();
  return answer != FK_KEY_ESCAPE;
}
