/* A Tiled file as a tree in the shape of TMX, whether it was XML or JSON, so that one reader serves both.
 * Mere wrappers such as <properties> are left out, and so is <data>: its attributes, text and chunks are
 * its parent's. Cells that were <tile> elements or a JSON array are CSV text. */
#pragma once

#include "base/report.h"
#include "import/json.h"

typedef struct FkElement FkElement;

typedef struct FkAttribute FkAttribute;

struct FkElement {
  const char *name;
  int line; /* 0 if not known */
  FkAttribute *attributes;
  GString *text; /* or NULL */
  FkElement *first, *last, *next;
  const FkElement *fallback; /* for the attributes that it lacks: an object's template */
};

/* Their errors name no file. */
FkElement *fk_element_from_xml (GBytes *bytes, GError **error);
FkElement *fk_element_from_json (JsonObject *root);
/* Adds a <property> for each item. */
void fk_element_add_json_properties (FkElement *parent, JsonArray *properties);

/* With no parent it is a root, which fk_element_free() frees with all below it. */
FkElement *fk_element_new (FkElement *parent, const char *name);
void fk_element_free (FkElement *element);
void fk_element_set (FkElement *element, const char *name, const char *value, gsize length);
void fk_element_append_text (FkElement *element, const char *text, gsize length);

/* The first of that name among `element` and its later siblings, or NULL. */
FkElement *fk_element_find (FkElement *element, const char *name);
const char *fk_element_get (const FkElement *element, const char *name, const char *fallback);
gboolean fk_element_flag (const FkElement *element, const char *name, gboolean fallback);
/* These leave `value` alone if the attribute is missing. */
gboolean fk_element_number (const FkElement *element, const char *name, double *value, GError **error);
gboolean fk_element_int (const FkElement *element, const char *name, int min, int max, int *value,
                         GError **error);

/* Like fk_fail(), with the element's place before the message. */
gboolean fk_element_fail (const FkElement *element, GError **error, FkError code, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* NOLINTBEGIN(bugprone-macro-parentheses): `child` is declared here */
#define FK_EACH_CHILD(child, parent, child_name) \
  for (FkElement *child = fk_element_find ((parent)->first, child_name); (child) != NULL; \
       (child) = fk_element_find ((child)->next, child_name))
/* NOLINTEND(bugprone-macro-parentheses) */

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkElement, fk_element_free)
