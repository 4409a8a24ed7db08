/* JSON, through json-glib, within Firkin's limits and without its warnings about unexpected types:
 * a member that is missing, null or of another type gives the fallback, though a number may be in quotes.
 * Objects and arrays may be NULL. */
#pragma once

#include <json-glib/json-glib.h>

/* The file's top-level object or array. Errors name no file. */
JsonObject *fk_json_parse (GBytes *bytes, GError **error);
JsonArray *fk_json_parse_array (GBytes *bytes, GError **error);

JsonNode *fk_json_member (JsonObject *object, const char *name);
JsonObject *fk_json_object (JsonObject *object, const char *name);
JsonArray *fk_json_array (JsonObject *object, const char *name);
const char *fk_json_text (JsonObject *object, const char *name, const char *fallback);
double fk_json_number (JsonObject *object, const char *name, double fallback);
gboolean fk_json_boolean (JsonObject *object, const char *name, gboolean fallback);

guint fk_json_length (JsonArray *array);
JsonObject *fk_json_object_at (JsonArray *array, guint index);
const char *fk_json_text_at (JsonArray *array, guint index, const char *fallback);
double fk_json_number_at (JsonArray *array, guint index, double fallback);

/* A scalar as text, or an array of them with commas between; NULL for anything else. Read cells this way,
 * since a long array of them is never held as nodes. */
char *fk_json_spell (JsonNode *node);
