/* Tiled's XML, written an element at a time. An element with nothing in it closes itself. */
#pragma once

#include "model/records/rule.h"

typedef struct FkXml FkXml;

FkXml *fk_xml_new (void);
void fk_xml_free (FkXml *xml);
GBytes *fk_xml_to_bytes (const FkXml *xml);

/* `name` must last until the element is closed. */
void fk_xml_open (FkXml *xml, const char *name);
void fk_xml_close (FkXml *xml);

/* Attributes of the element just opened. */
void fk_xml_text (FkXml *xml, const char *name, const char *value);
void fk_xml_int (FkXml *xml, const char *name, gint64 value);
void fk_xml_content (FkXml *xml, const char *text);

/* Properties that follow one another share a <properties> element. `type` is Tiled's name for it. */
void fk_xml_property (FkXml *xml, const char *name, const char *type, const char *value);
void fk_xml_int_property (FkXml *xml, const char *name, const char *type, gint64 value);

/* What Tiled has no place for: a record's fields as properties called `prefix`.FIELD. References, rules,
 * rasters, initial values and the fields in `except`, a NULL-terminated list or NULL, are left out. */
void fk_xml_fields (FkXml *xml, const char *prefix, gconstpointer record, const char *const *except);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FkXml, fk_xml_free)
