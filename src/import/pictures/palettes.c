/* Palette files: GIMP, JASC and lists of hex colours, which are text; RIFF and Adobe's ACT, which are not. */
#include "base/files.h"
#include "import/pictures/decoders.h"

enum { LARGEST_TEXT = 1 << 20, ACT_SIZE = 3 * FK_MAX_COLOURS, ACT_TRAILER_SIZE = 4, RIFF_HEADER_SIZE = 12 };

static gboolean
cut_short (GError **error)
{
  return fk_fail (error, FK_ERROR_INVALID, _ ("the palette is cut short. Save or copy it again."));
}

static gboolean
has_colours (const FkBitmap *image, GError **error)
{
  return image->n_colours > 0 || fk_fail (error, FK_ERROR_INVALID, _ ("the palette has no colours."));
}

/* Text. */

#define HEX_DIGITS "0123456789abcdefABCDEF"
#define ALPHA_BITS 0xff000000U

/* Without the spaces round each; NULL if the file is not text. */
static GStrv
split_lines (FkSpan file, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (file.data, file.size);
  g_autofree char *text = fk_text_from_bytes (bytes, error);
  if (text == NULL)
    return NULL;

  GStrv lines = g_regex_split_simple ("\r\n|\r|\n", text, 0, 0);
  for (GStrv line = lines; *line != NULL; line++)
    g_strstrip (*line);
  return lines;
}

/* "RRGGBB" or "AARRGGBB", perhaps after a sign. Returns what follows it and its separator, or NULL. */
static const char *
scan_hex (const char *text, guint32 *argb)
{
  text += *text == '#' || *text == '$' ? 1 : g_ascii_strncasecmp (text, "0x", 2) == 0 ? 2 : 0;
  gsize digits = strspn (text, HEX_DIGITS);
  *argb = (guint32) g_ascii_strtoull (text, NULL, 16) | (digits == 6 ? ALPHA_BITS : 0);
  if ((digits != 6 && digits != 8) || strchr (" \t,;", text[digits]) == NULL)
    return NULL;
  text += digits + (text[digits] == ';');
  return text + strspn (text, " \t,");
}

static gboolean
starts_with_hex (const char *line)
{
  guint32 argb = 0;
  return scan_hex (line, &argb) != NULL;
}

/* "R G B", perhaps before an alpha or a name. */
static gboolean
parse_decimal (const char *line, FkColour *colour)
{
  *colour = 0;
  for (int channel = 0; channel < 3; channel++) {
    char *end = NULL;
    line += strspn (line, " \t");
    guint64 value = g_ascii_strtoull (line, &end, 10);
    if (!g_ascii_isdigit (*line) || value > 255 || strchr (" \t", *end) == NULL)
      return FALSE;
    *colour = *colour << 8 | (FkColour) value;
    line = end;
  }
  return TRUE;
}

static gboolean
is_remark (const char *line)
{
  static const char *const starts[] = { "#", ";", "//", "\x1a", "Name:", "Columns:", "Channels:" };
  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    if (g_ascii_strncasecmp (line, starts[i], strlen (starts[i])) == 0)
      return TRUE;
  return *line == '\0';
}

static gboolean
read_decimal_colours (GStrv lines, guint first, FkBitmap *image, GError **error)
{
  for (guint i = first; lines[i] != NULL; i++) {
    FkColour colour = 0;
    if (is_remark (lines[i]))
      continue;
    if (!parse_decimal (lines[i], &colour))
      return fk_fail (error, FK_ERROR_INVALID,
                      _ ("line %u is not a colour. Write three numbers from 0 to 255."), i + 1);
    if (!fk_bitmap_add_colour (image, colour, error))
      return FALSE;
  }
  return has_colours (image, error);
}

/* Passed over as a remark, "#fff" would move every later colour to another index. */
static gboolean
is_mistyped_hex (const char *line)
{
  gsize digits = line[0] == '#' ? strspn (line + 1, HEX_DIGITS) : 0;
  return digits > 0 && (line[1 + digits] == '\0' || (digits >= 6 && !g_ascii_isalpha (line[1 + digits])));
}

/* A line has any number of colours, and then perhaps a name. */
static gboolean
read_hex_colours (GStrv lines, FkBitmap *image, FkNotices *notices, GError **error)
{
  for (guint i = 0; lines[i] != NULL; i++) {
    guint32 argb = 0;
    if (!starts_with_hex (lines[i]) && (!is_remark (lines[i]) || is_mistyped_hex (lines[i])))
      return fk_fail (error, FK_ERROR_INVALID, _ ("line %u is not a colour. Write it as RRGGBB."), i + 1);
    for (const char *rest = lines[i]; (rest = scan_hex (rest, &argb)) != NULL;) {
      if (!fk_bitmap_add_colour (image, argb & ~ALPHA_BITS, error))
        return FALSE;
      if ((argb & ALPHA_BITS) != ALPHA_BITS)
        fk_notices_add (notices,
                        _ ("Colours of eight digits were read as AARRGGBB, and their alpha is left out."));
    }
  }
  return TRUE;
}

static guint
next_statement (GStrv lines, guint from)
{
  while (lines[from] != NULL && is_remark (lines[from]) && !starts_with_hex (lines[from]))
    from++;
  return from;
}

/* After the signature come a version and the number of colours. */
static gboolean
read_jasc (GStrv lines, guint signature, FkBitmap *image, FkNotices *notices, GError **error)
{
  guint version = next_statement (lines, signature + 1);
  guint count = lines[version] != NULL ? next_statement (lines, version + 1) : version;
  guint64 stated = 0;
  if (lines[count] == NULL)
    return cut_short (error);
  if (!g_ascii_string_to_unsigned (lines[count], 10, 0, G_MAXINT, &stated, NULL))
    return fk_fail (error, FK_ERROR_INVALID, _ ("line %u should give the number of colours."), count + 1);
  if (!read_decimal_colours (lines, count + 1, image, error))
    return FALSE;

  if ((int) stated > image->n_colours)
    return fk_fail (error, FK_ERROR_INVALID,
                    ngettext ("the palette is cut short: line %u promises %d colour, and it lists %d.",
                              "the palette is cut short: line %u promises %d colours, and it lists %d.",
                              stated),
                    count + 1, (int) stated, image->n_colours);
  if ((int) stated < image->n_colours)
    fk_notices_add (notices, _ ("Line %u gives the number of colours as %d, but all %d were read."),
                    count + 1, (int) stated, image->n_colours);
  return TRUE;
}

static const char *
text_format (const char *first_line)
{
  if (first_line == NULL)
    return NULL;
  if (g_ascii_strcasecmp (first_line, "GIMP Palette") == 0)
    return "GIMP";
  if (g_ascii_strcasecmp (first_line, "JASC-PAL") == 0)
    return "JASC";
  return starts_with_hex (first_line) ? "hex" : NULL;
}

static gboolean
recognise_text (FkSpan file)
{
  if (file.size > LARGEST_TEXT)
    return FALSE;
  g_auto (GStrv) lines = split_lines (file, NULL);
  return lines != NULL ? text_format (lines[next_statement (lines, 0)]) != NULL
                       : fk_span_has (file, 0, "GIMP Palette");
}

static gboolean
decode_text (FkSpan file, FkBitmap *image, FkNotices *notices, GError **error)
{
  g_auto (GStrv) lines = split_lines (file, error);
  if (lines == NULL)
    return FALSE;

  guint first = next_statement (lines, 0);
  image->format = text_format (lines[first]);
  if (g_str_equal (image->format, "JASC"))
    return read_jasc (lines, first, image, notices, error);
  if (g_str_equal (image->format, "GIMP"))
    return read_decimal_colours (lines, first + 1, image, error);
  return read_hex_colours (lines, image, notices, error);
}

const FkDecoder fk_text_palette_decoder = { recognise_text, decode_text };

/* RIFF: a "data" chunk with a version, a count, and four bytes for each colour. */

static gsize
get_le16 (const guint8 *at)
{
  return (gsize) (at[0] | at[1] << 8);
}

static gboolean
recognise_riff (FkSpan file)
{
  return fk_span_has (file, 0, "RIFF") && fk_span_has (file, 8, "PAL ");
}

static gboolean
decode_riff (FkSpan file, FkBitmap *image, FkNotices *notices, GError **error)
{
  FkSpan chunk = fk_span_from (file, RIFF_HEADER_SIZE);
  while (chunk.size >= 8 && !fk_span_has (chunk, 0, "data")) {
    gsize size = GUINT32_SWAP_LE_BE (fk_get_be32 (chunk.data + 4));
    chunk = fk_span_from (fk_span_from (chunk, size), 8 + size % 2);
  }
  if (chunk.size < 12 || chunk.size < 12 + 4 * get_le16 (chunk.data + 10))
    return cut_short (error);

  image->format = "RIFF";
  for (gsize i = 0; i < get_le16 (chunk.data + 10); i++)
    if (!fk_bitmap_add_colour (image, fk_get_rgb (chunk.data + 12 + 4 * i), error))
      return FALSE;
  return has_colours (image, error);
}

const FkDecoder fk_riff_decoder = { recognise_riff, decode_riff };

/* ACT: 256 colours, and perhaps a trailer that says how many count. */

static gboolean
recognise_act (FkSpan file)
{
  if (g_utf8_validate_len ((const char *) file.data, file.size, NULL) && memchr (file.data, '\n', file.size))
    return FALSE;
  return file.size == ACT_SIZE
         || (file.size == ACT_SIZE + ACT_TRAILER_SIZE
             && fk_get_be16 (file.data + ACT_SIZE) <= FK_MAX_COLOURS);
}

static gboolean
decode_act (FkSpan file, FkBitmap *image, FkNotices *notices, GError **error)
{
  int stated = file.size > ACT_SIZE ? fk_get_be16 (file.data + ACT_SIZE) : 0;
  image->format = "ACT";
  image->indexed = TRUE;
  image->n_colours = stated > 0 ? stated : FK_MAX_COLOURS;
  for (gsize i = 0; i < (gsize) image->n_colours; i++)
    image->colours[i] = fk_get_rgb (file.data + 3 * i);
  return TRUE;
}

const FkDecoder fk_act_decoder = { recognise_act, decode_act };
