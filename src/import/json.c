#include "import/json.h"

#include <glib/gi18n.h>
#include <string.h>

#include "base/files.h"
#include "import/values.h"
#include "model/bounds.h"

/* A Tiled group costs two levels of JSON, and what a layer holds a few more. */
enum { DEEPEST = 2 * FK_MAX_NESTING + 16, MOST_VALUES = 80 * FK_MAX_OBJECTS };

/* json-glib takes a hundred bytes for each number, which is 400 MB for the largest layer. So a layer's
 * cells are turned into one string, in place, with their line ends after it to keep the line numbers. */
static char *
quote_cells (char *bracket)
{
  char *end = bracket + 1 + strspn (bracket + 1, "0123456789, \t\r\n");
  if (*end != ']')
    return NULL;

  gsize n_lines = 0;
  char *out = bracket;
  *out++ = '"';
  for (const char *in = out; in < end; in++) {
    n_lines += *in == '\n';
    if (!g_ascii_isspace (*in) || (g_ascii_isdigit (out[-1]) && g_ascii_isdigit (in[1])))
      *out++ = g_ascii_isspace (*in) ? ' ' : *in;
  }
  *out++ = '"';
  for (; out <= end; out++)
    *out = n_lines > 0 && n_lines-- > 0 ? '\n' : ' ';
  return end;
}

static gboolean
names_cells (const char *string)
{
  return string != NULL
         && (strncmp (string, "\"data\"", 6) == 0 || strncmp (string, "\"intGridCsv\"", 12) == 0);
}

static char *
end_of_string (char *quote)
{
  char *at = quote + 1;
  while (*at != '\0' && *at != *quote)
    at += *at == '\\' && at[1] != '\0' ? 2 : 1;
  return at;
}

static gboolean
ends_at (const char *text, const char *brace, GError **error)
{
  if (brace[1 + strspn (brace + 1, " \t\r\n")] == '\0')
    return TRUE;

  int line = 1;
  for (const char *at = text; at < brace; at++)
    line += *at == '\n';
  return fk_fail (error, FK_ERROR_INVALID,
                  _ ("the JSON goes on after its closing brace on line %d. Mend it, or save it again."),
                  line);
}

/* json-glib recurses as deep as the text goes, allocates as it reads, and drops a second object after the
 * first without a word. So the text is measured first. */
static gboolean
prepare (char *text, GError **error)
{
  int depth = 0;
  int n_values = 0;
  const char *last_string = NULL;
  for (char *at = text; *at != '\0'; at++) {
    char *cells_end = *at == '[' && names_cells (last_string) ? quote_cells (at) : NULL;
    if (cells_end != NULL) {
      at = cells_end;
    } else if (*at == '"' || *at == '\'') {
      last_string = at;
      at = end_of_string (at);
      if (*at == '\0')
        break;
    } else if (*at == '/' || *at == '#') {
      return fk_fail (error, FK_ERROR_INVALID, _ ("JSON allows no comments. Remove them."));
    } else if (*at == '}' && depth == 1) {
      return ends_at (text, at, error);
    } else {
      depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
      n_values += *at == ',' || *at == '[' || *at == '{';
    }

    if (depth > DEEPEST)
      return fk_fail (error, FK_ERROR_LIMIT, _ ("its nesting is past the limit of %d."), FK_MAX_NESTING);
    if (n_values > MOST_VALUES)
      return fk_fail (error, FK_ERROR_LIMIT, _ ("it is past the limit of %d JSON values. Split it up."),
                      MOST_VALUES);
  }
  return depth <= 0 || fk_fail (error, FK_ERROR_INVALID, _ ("the JSON is cut short. Save or copy it again."));
}

static JsonNode *
parse (GBytes *bytes, GError **error)
{
  g_autofree char *text = fk_text_from_bytes (bytes, error);
  if (text == NULL || !prepare (text, error))
    return NULL;

  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) cause = NULL;
  if (!json_parser_load_from_data (parser, text, -1, &cause)) {
    g_autofree char *detail = g_utf8_make_valid (cause->message, -1);
    fk_fail (error, FK_ERROR_INVALID, _ ("the JSON is damaged (%s). Mend it, or save it again."),
             detail + (g_str_has_prefix (detail, "<data>:") ? strlen ("<data>:") : 0));
    return NULL;
  }
  JsonNode *root = json_parser_get_root (parser);
  return root != NULL ? json_node_copy (root) : json_node_new (JSON_NODE_NULL);
}

JsonObject *
fk_json_parse (GBytes *bytes, GError **error)
{
  g_autoptr (JsonNode) root = parse (bytes, error);
  if (root != NULL && JSON_NODE_HOLDS_OBJECT (root))
    return json_node_dup_object (root);
  if (root != NULL)
    fk_fail (error, FK_ERROR_INVALID, _ ("the JSON is not an object, as a map's is."));
  return NULL;
}

JsonArray *
fk_json_parse_array (GBytes *bytes, GError **error)
{
  g_autoptr (JsonNode) root = parse (bytes, error);
  if (root != NULL && JSON_NODE_HOLDS_ARRAY (root))
    return json_node_dup_array (root);
  if (root != NULL)
    fk_fail (error, FK_ERROR_INVALID, _ ("the JSON is not a list. Save it again from Tiled."));
  return NULL;
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

static double
number_of (JsonNode *node, double fallback)
{
  double quoted = 0;
  if (holds (node, G_TYPE_STRING) && fk_parse_number (json_node_get_string (node), &quoted))
    return quoted;
  return holds (node, G_TYPE_INT64) || holds (node, G_TYPE_DOUBLE) ? json_node_get_double (node) : fallback;
}

JsonNode *
fk_json_member (JsonObject *object, const char *name)
{
  JsonNode *node = object != NULL ? json_object_get_member (object, name) : NULL;
  return node != NULL && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

JsonObject *
fk_json_object (JsonObject *object, const char *name)
{
  JsonNode *node = fk_json_member (object, name);
  return holds (node, JSON_TYPE_OBJECT) ? json_node_get_object (node) : NULL;
}

JsonArray *
fk_json_array (JsonObject *object, const char *name)
{
  JsonNode *node = fk_json_member (object, name);
  return holds (node, JSON_TYPE_ARRAY) ? json_node_get_array (node) : NULL;
}

const char *
fk_json_text (JsonObject *object, const char *name, const char *fallback)
{
  JsonNode *node = fk_json_member (object, name);
  return holds (node, G_TYPE_STRING) ? json_node_get_string (node) : fallback;
}

double
fk_json_number (JsonObject *object, const char *name, double fallback)
{
  return number_of (fk_json_member (object, name), fallback);
}

gboolean
fk_json_boolean (JsonObject *object, const char *name, gboolean fallback)
{
  JsonNode *node = fk_json_member (object, name);
  return holds (node, G_TYPE_BOOLEAN) ? json_node_get_boolean (node) : fallback;
}

guint
fk_json_length (JsonArray *array)
{
  return array != NULL ? json_array_get_length (array) : 0;
}

static JsonNode *
element_at (JsonArray *array, guint index)
{
  return index < fk_json_length (array) ? json_array_get_element (array, index) : NULL;
}

JsonObject *
fk_json_object_at (JsonArray *array, guint index)
{
  JsonNode *node = element_at (array, index);
  return holds (node, JSON_TYPE_OBJECT) ? json_node_get_object (node) : NULL;
}

const char *
fk_json_text_at (JsonArray *array, guint index, const char *fallback)
{
  JsonNode *node = element_at (array, index);
  return holds (node, G_TYPE_STRING) ? json_node_get_string (node) : fallback;
}

double
fk_json_number_at (JsonArray *array, guint index, double fallback)
{
  return number_of (element_at (array, index), fallback);
}

static char *
spell_scalar (JsonNode *node)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  if (holds (node, G_TYPE_STRING))
    return g_strdup (json_node_get_string (node));
  if (holds (node, G_TYPE_BOOLEAN))
    return g_strdup (json_node_get_boolean (node) ? "true" : "false");
  if (holds (node, G_TYPE_INT64) || holds (node, G_TYPE_DOUBLE))
    return g_strdup (g_ascii_formatd (digits, sizeof digits, "%.15g", json_node_get_double (node)));
  return NULL;
}

char *
fk_json_spell (JsonNode *node)
{
  if (!holds (node, JSON_TYPE_ARRAY))
    return spell_scalar (node);

  JsonArray *array = json_node_get_array (node);
  g_autoptr (GString) text = g_string_new (NULL);
  for (guint i = 0; i < fk_json_length (array); i++) {
    g_autofree char *item = spell_scalar (element_at (array, i));
    if (item == NULL)
      return NULL;
    g_string_append_printf (text, "%s%s", i > 0 ? "," : "", item);
  }
  return g_string_free (g_steal_pointer (&text), FALSE);
}
