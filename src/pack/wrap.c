#include "pack/wrap.h"

#include <string.h>

#include "engine/video/text.h"

/* How much of the text goes on its first line. */
static gsize
first_line_length (const char *text, gsize columns)
{
  gsize length = strcspn (text, "\n");
  for (gsize end = columns; length > columns && end > 0; end--)
    if (text[end] == ' ')
      return end;
  return MIN (length, columns);
}

char *
fk_wrap_text (const char *text, int columns)
{
  g_auto (GStrv) parts = g_strsplit (text, "\r", -1);
  g_autofree char *plain = g_strdelimit (g_strjoinv ("", parts), "\t", ' ');
  GString *lines = g_string_new (NULL);
  for (const char *at = plain; *at != '\0';) {
    gsize length = first_line_length (at, (gsize) columns);
    g_string_append_len (lines, at, (gssize) length);
    at += length;
    at += *at == '\n' ? 1 : strspn (at, " ");
    if (*at != '\0')
      g_string_append_c (lines, '\n');
  }
  return g_string_free (lines, FALSE);
}

int
fk_count_pieces (const char *lines)
{
  int count = 0;
  for (int column = 0; *lines != '\0'; lines++) {
    count += *lines != '\n' && column % FK_PIECE_LENGTH == 0;
    column = *lines != '\n' ? column + 1 : 0;
  }
  return count;
}
