#include "import/values.h"

#include "engine/terms.h"

#include <math.h>
#include <string.h>

#include "model/bounds.h"

static const char *
skip_spaces (const char *text)
{
  while (g_ascii_isspace (*text))
    text++;
  return text;
}

/* Returns what follows the number and its spaces, or NULL. */
static const char *
scan_number (const char *text, double *number)
{
  char *end = NULL;
  text = skip_spaces (text);
  if (text[0] == '$' && g_ascii_isxdigit (text[1]))
    *number = (double) g_ascii_strtoull (text + 1, &end, 16);
  else
    *number = g_ascii_strtod (text, &end);
  return end != text && isfinite (*number) ? skip_spaces (end) : NULL;
}

gboolean
fk_parse_number (const char *text, double *number)
{
  const char *rest = scan_number (text, number);
  return rest != NULL && *rest == '\0';
}

gboolean
fk_parse_fraction (const char *text, int *value)
{
  double number = 0;
  if (!fk_parse_number (text, &number))
    return FALSE;
  *value = fk_to_coordinate (number * FK_FRACTION_ONE + 0.5);
  return TRUE;
}

gboolean
fk_parse_boolean (const char *text, gboolean *value)
{
  static const char *const names[] = { "false", "true", "0", "1", "no", "yes", NULL };
  int index = fk_parse_name (text, names);
  *value = index % 2 == 1;
  return index >= 0;
}

gboolean
fk_parse_colour (const char *text, FkColour *colour)
{
  text = skip_spaces (text);
  text += *text == '#';
  gsize digits = strspn (text, "0123456789abcdefABCDEF");
  *colour = (FkColour) g_ascii_strtoull (text, NULL, 16) & 0xffffff;
  return (digits == 6 || digits == 8) && *skip_spaces (text + digits) == '\0';
}

gboolean
fk_parse_point (const char *text, FkPoint *point)
{
  double x = 0;
  double y = 0;
  const char *rest = scan_number (text, &x);
  if (rest == NULL || *rest != ',' || !fk_parse_number (rest + 1, &y))
    return FALSE;
  *point = (FkPoint){ fk_to_coordinate (x), fk_to_coordinate (y) };
  return TRUE;
}

static gboolean
same_letters (const char *a, const char *b)
{
  static const char punctuation[] = " \t\r\n-_";
  for (;; a++, b++) {
    a += strspn (a, punctuation);
    b += strspn (b, punctuation);
    if (*a == '\0' || g_ascii_tolower (*a) != g_ascii_tolower (*b))
      return *a == *b;
  }
}

int
fk_parse_name (const char *text, const char *const *names)
{
  for (int i = 0; names[i] != NULL; i++)
    if (same_letters (text, names[i]))
      return i;
  return -1;
}

int
fk_to_coordinate (double pixels)
{
  /* A quarter turn leaves 15.999999999 where 16 is meant. */
  return (int) fmax (-FK_MAX_COORDINATE, fmin (floor (pixels + 1e-6), FK_MAX_COORDINATE));
}

/* macOS also stores accents apart from their letters. */
static char *
fold_name (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *folded = g_utf8_casefold (valid, -1);
  return g_utf8_normalize (folded, -1, G_NORMALIZE_DEFAULT);
}

/* Of several spellings the first in byte order, so that the choice does not depend on the disk. */
static GFile *
find_in_any_case (GFile *folder, const char *name)
{
  g_autoptr (GFile) spelt = g_file_resolve_relative_path (folder, name);
  if (g_file_query_exists (spelt, NULL))
    return g_steal_pointer (&spelt);

  g_autofree char *wanted = fold_name (name);
  g_autofree char *best = NULL;
  g_autoptr (GFileEnumerator) children =
      g_file_enumerate_children (folder, G_FILE_ATTRIBUTE_STANDARD_NAME, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GFileInfo *child = NULL;
  while (children != NULL && g_file_enumerator_iterate (children, &child, NULL, NULL, NULL)
         && child != NULL) {
    const char *candidate = g_file_info_get_name (child);
    g_autofree char *folded = fold_name (candidate);
    if (g_str_equal (folded, wanted) && (best == NULL || strcmp (candidate, best) < 0)) {
      g_free (best);
      best = g_strdup (candidate);
    }
  }
  return best != NULL ? g_file_get_child (folder, best) : NULL;
}

GFile *
fk_follow_path (GFile *from, const char *reference)
{
  g_autofree char *path = g_strdelimit (g_strdup (reference), "\\", '/');
  g_autoptr (GFile) folder = g_file_resolve_relative_path (from, *path == '/' ? "/" : "..");
  g_autoptr (GFile) spelt = g_file_resolve_relative_path (folder, path);
  if (g_file_query_exists (spelt, NULL))
    return g_steal_pointer (&spelt);

  g_auto (GStrv) parts = g_strsplit (path, "/", 0);
  for (GStrv part = parts; *part != NULL && folder != NULL; part++) {
    g_autoptr (GFile) parent = folder;
    folder = find_in_any_case (parent, **part != '\0' ? *part : ".");
  }
  return folder != NULL ? g_steal_pointer (&folder) : g_steal_pointer (&spelt);
}
