#include "export/tmx/xml.h"

#include <string.h>

struct FkXml {
  GString *text;
  GPtrArray *open; /* the names of the elements not yet closed */
  enum { AFTER_ELEMENT, IN_START_TAG, AFTER_CONTENT } state;
  gboolean in_properties;
};

FkXml *
fk_xml_new (void)
{
  FkXml *xml = g_new0 (FkXml, 1);
  xml->text = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  xml->open = g_ptr_array_new ();
  return xml;
}

void
fk_xml_free (FkXml *xml)
{
  g_string_free (xml->text, TRUE);
  g_ptr_array_unref (xml->open);
  g_free (xml);
}

GBytes *
fk_xml_to_bytes (const FkXml *xml)
{
  return g_bytes_new (xml->text->str, xml->text->len);
}

static void
open_element (FkXml *xml, const char *name)
{
  g_string_append_printf (xml->text, "%s%*s<%s", xml->state == IN_START_TAG ? ">\n" : "",
                          (int) xml->open->len, "", name);
  g_ptr_array_add (xml->open, (gpointer) name);
  xml->state = IN_START_TAG;
}

static void
close_element (FkXml *xml)
{
  const char *name = g_ptr_array_steal_index (xml->open, xml->open->len - 1);
  if (xml->state == IN_START_TAG)
    g_string_append (xml->text, "/>\n");
  else
    g_string_append_printf (xml->text, "%*s</%s>\n", xml->state == AFTER_CONTENT ? 0 : (int) xml->open->len,
                            "", name);
  xml->state = AFTER_ELEMENT;
}

static void
end_properties (FkXml *xml)
{
  if (xml->in_properties)
    close_element (xml);
  xml->in_properties = FALSE;
}

void
fk_xml_open (FkXml *xml, const char *name)
{
  end_properties (xml);
  open_element (xml, name);
}

void
fk_xml_close (FkXml *xml)
{
  end_properties (xml);
  close_element (xml);
}

/* g_markup_escape_text() would leave line breaks for the parser to turn into spaces, and write other
 * control characters as references that XML forbids. */
void
fk_xml_text (FkXml *xml, const char *name, const char *value)
{
  g_string_append_printf (xml->text, " %s=\"", name);
  for (const char *at = value; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char (at);
    if (strchr ("&<>\"\t\n\r", *at) != NULL)
      g_string_append_printf (xml->text, "&#%u;", character);
    else
      g_string_append_unichar (xml->text, character < ' ' || (character | 1) == 0xffff ? 0xfffd : character);
  }
  g_string_append_c (xml->text, '"');
}

void
fk_xml_int (FkXml *xml, const char *name, gint64 value)
{
  g_string_append_printf (xml->text, " %s=\"%" G_GINT64_FORMAT "\"", name, value);
}

void
fk_xml_content (FkXml *xml, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);
  g_string_append_c (xml->text, '>');
  g_string_append (xml->text, escaped);
  xml->state = AFTER_CONTENT;
}

void
fk_xml_property (FkXml *xml, const char *name, const char *type, const char *value)
{
  if (!xml->in_properties)
    open_element (xml, "properties");
  xml->in_properties = TRUE;
  open_element (xml, "property");
  fk_xml_text (xml, "name", name);
  if (!g_str_equal (type, "string"))
    fk_xml_text (xml, "type", type);
  fk_xml_text (xml, "value", value);
  close_element (xml);
}

void
fk_xml_int_property (FkXml *xml, const char *name, const char *type, gint64 value)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, value);
  fk_xml_property (xml, name, type, text);
}

static char *
spell_text (const FkField *field, gconstpointer instance)
{
  GString *text = g_string_new (NULL);
  if (field->type == FK_FIELD_TEXT) {
    g_string_append (text, FK_FIELD_VALUE (char *, instance, field));
  } else if (field->type == FK_FIELD_TEXTS) {
    for (char **line = FK_FIELD_VALUE (GStrv, instance, field); *line != NULL; line++)
      g_string_append_printf (text, "%s\n", *line);
  } else {
    const GArray *numbers = FK_FIELD_VALUE (GArray *, instance, field);
    for (guint i = 0; i < numbers->len; i++)
      g_string_append_printf (text, field->type == FK_FIELD_COLOURS ? "%s%06x" : "%s%d", i > 0 ? "," : "",
                              g_array_index (numbers, int, i));
  }
  return g_string_free (text, FALSE);
}

static void
write_colour (FkXml *xml, const char *name, FkColour colour)
{
  g_autofree char *text = g_strdup_printf ("#ff%06x", colour);
  fk_xml_property (xml, name, "color", text);
}

static void
write_number (FkXml *xml, const char *name, const FkField *field, int value)
{
  if (field->type == FK_FIELD_BOOL)
    fk_xml_property (xml, name, "bool", value ? "true" : "false");
  else if (field->type == FK_FIELD_ENUM)
    fk_xml_property (xml, name, "string", field->names[value]);
  else if (field->type == FK_FIELD_COLOUR)
    write_colour (xml, name, (FkColour) value);
  else
    fk_xml_int_property (xml, name, "int", value);
}

/* An item of a list is written in full, so that none goes missing for having only initial values. */
static void
write_field (FkXml *xml, const char *name, const FkField *field, gconstpointer instance, gboolean in_list)
{
  switch (field->type) {
  case FK_FIELD_INT:
  case FK_FIELD_WORD:
  case FK_FIELD_COLOUR:
  case FK_FIELD_BOOL:
  case FK_FIELD_ENUM:
    if ((in_list && field->initial != FK_INHERIT) || FK_FIELD_VALUE (int, instance, field) != field->initial)
      write_number (xml, name, field, FK_FIELD_VALUE (int, instance, field));
    break;
  case FK_FIELD_TEXT:
  case FK_FIELD_TEXTS:
  case FK_FIELD_INTS:
  case FK_FIELD_COLOURS: {
    /* A name is written even if empty, or the importer would make one up. */
    g_autofree char *text = spell_text (field, instance);
    if (*text != '\0' || field->type == FK_FIELD_TEXT)
      fk_xml_property (xml, name, "string", text);
    break;
  }
  default:
    break;
  }
}

static void
write_list (FkXml *xml, const char *prefix, const FkSchema *item, const GArray *list)
{
  for (guint i = 0; i < list->len; i++)
    for (const FkField *field = item->fields; field < item->fields + item->n_fields; field++) {
      g_autofree char *name = g_strdup_printf ("%s.%u.%s", prefix, i, field->name);
      write_field (xml, name, field, fk_list_item (list, i), TRUE);
    }
}

void
fk_xml_fields (FkXml *xml, const char *prefix, gconstpointer record, const char *const *except)
{
  const FkSchema *schema = fk_schema_of (((const FkRecord *) record)->kind);
  for (const FkField *field = schema->fields; field < schema->fields + schema->n_fields; field++) {
    if (field->item == &fk_rule_schema || (except != NULL && g_strv_contains (except, field->name)))
      continue;
    g_autofree char *name = g_strjoin (".", prefix, field->name, NULL);
    if (field->type == FK_FIELD_LIST)
      write_list (xml, name, field->item, FK_FIELD_VALUE (GArray *, record, field));
    else
      write_field (xml, name, field, record, FALSE);
  }
}
