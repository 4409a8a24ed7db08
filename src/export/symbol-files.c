#include "export/symbol-files.h"

#include <string.h>

#include "base/files.h"
#include "export/names.h"

#define WARNING "Written by Firkin. The next export replaces this file."

enum { SYMBOL_COLUMN = 39, LONGEST_COMMENT = 60 };

struct FkSymbolFiles {
  GString *header, *include;
  FkNames *symbols;
};

FkSymbolFiles *
fk_symbol_files_new (void)
{
  FkSymbolFiles *self = g_new (FkSymbolFiles, 1);
  *self = (FkSymbolFiles){ g_string_new (NULL), g_string_new (NULL), fk_names_new () };
  g_string_printf (self->header, "/* %s */\n", WARNING);
  g_string_printf (self->include, "* %s\n", WARNING);
  return self;
}

void
fk_symbol_files_free (FkSymbolFiles *self)
{
  g_string_free (self->header, TRUE);
  g_string_free (self->include, TRUE);
  g_hash_table_unref (self->symbols);
  g_free (self);
}

void
fk_symbol_files_heading (FkSymbolFiles *self, const char *heading)
{
  g_string_append_printf (self->header, "\n/* %s */\n", heading);
  g_string_append_printf (self->include, "\n* %s\n", heading);
}

/* Without whatever could end a comment, start one, quote, or join two lines in either language. */
static char *
as_comment (const char *text)
{
  GString *comment = g_string_new (NULL);
  for (const char *at = text; *at != '\0' && comment->len < LONGEST_COMMENT; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char (at);
    gboolean is_safe = g_unichar_isgraph (character) && strchr ("*\\\"'", *at) == NULL;
    g_string_append_unichar (comment, is_safe ? character : ' ');
  }
  return g_strstrip (g_string_free (comment, FALSE));
}

void
fk_symbol_files_define (FkSymbolFiles *self, const char *symbol, int value, const char *source)
{
  g_autofree char *distinct = fk_names_claim (self->symbols, symbol);
  g_string_append_printf (self->header, value < 0 ? "#define %-*s (%d)" : "#define %-*s %d", SYMBOL_COLUMN,
                          distinct, value);
  g_string_append_printf (self->include, "%-*s equ %d", SYMBOL_COLUMN, distinct, value);

  g_autofree char *comment = as_comment (source != NULL ? source : "");
  if (*comment != '\0') {
    g_string_append_printf (self->header, " /* %s */", comment);
    g_string_append_printf (self->include, " ; %s", comment);
  }
  g_string_append_c (self->header, '\n');
  g_string_append_c (self->include, '\n');
}

GBytes *
fk_symbol_files_header (const FkSymbolFiles *self)
{
  return g_bytes_new (self->header->str, self->header->len);
}

GBytes *
fk_symbol_files_include (const FkSymbolFiles *self)
{
  return g_bytes_new (self->include->str, self->include->len);
}

gboolean
fk_symbol_file_is_own (GBytes *contents)
{
  return fk_bytes_match (contents, "(?m)^/?\\* " WARNING);
}
