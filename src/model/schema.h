/* Each record's fields, as data. Copying, comparing, the database, the text form and the recovery
 * journal all walk these tables, so a new field is one line in a struct and one in its schema. */
#pragma once

#include "model/grid.h"

typedef enum {
  FK_FIELD_INT,     /* int, from `min` to `max` */
  FK_FIELD_WORD,    /* int, 16 bits that people read in hex */
  FK_FIELD_COLOUR,  /* FkColour */
  FK_FIELD_BOOL,    /* gboolean */
  FK_FIELD_ENUM,    /* int, an index into `names`; FK_INHERIT as well if that is `min` */
  FK_FIELD_REF,     /* FkId of a record of kind `refers_to`, or 0 */
  FK_FIELD_TEXT,    /* char *, UTF-8, never NULL */
  FK_FIELD_TEXTS,   /* GStrv, never NULL */
  FK_FIELD_INTS,    /* GArray of int, each from `min` to `max` */
  FK_FIELD_COLOURS, /* GArray of FkColour */
  FK_FIELD_PICTURE, /* FkPicture *, or NULL */
  FK_FIELD_GRID,    /* FkGrid *, or NULL */
  FK_FIELD_LIST,    /* GArray of structs that `item` describes; an item's own lists hold no lists */
} FkFieldType;

/* In a placement: as its type has it. */
#define FK_INHERIT (-1)

/* In an order in which a kind refers only to itself and to those before it, apart from links. */
typedef enum {
  FK_KIND_PROJECT,
  FK_KIND_PALETTE,
  FK_KIND_SHEET,
  FK_KIND_TERRAIN,
  FK_KIND_PROFILE,
  FK_KIND_TILE,
  FK_KIND_SPRITE,
  FK_KIND_OBJECT_TYPE,
  FK_KIND_LEVEL,
  FK_KIND_PREFAB,
  FK_KIND_LAYER,
  FK_KIND_PLACEMENT,
  FK_KIND_DISMISSAL,
  FK_KIND_PRESET,
  FK_N_KINDS
} FkKind;

/* Whether its records own those of the `in_level` kinds. */
static inline gboolean
fk_kind_is_owner (FkKind kind)
{
  return kind == FK_KIND_LEVEL || kind == FK_KIND_PREFAB;
}

typedef struct FkSchema FkSchema;

typedef struct {
  const char *name; /* in files */
  FkFieldType type;
  gsize offset;
  int min, max;
  int initial;              /* of a number in a new record */
  const char *const *names; /* NULL-terminated */
  FkKind refers_to;
  const FkSchema *item;
  gboolean may_dangle;        /* the record that it refers to may be gone */
  gboolean is_always_written; /* in the text form, where it would be hard to read without */
} FkField;

struct FkSchema {
  const char *name; /* in files */
  gsize size;
  gboolean in_level; /* records of this kind belong to a level or a prefab */
  const FkField *fields;
  gsize n_fields;
};

#define FK_FIELD(Struct, member, field_type, ...) \
  { \
    .name = #member, .type = FK_FIELD_##field_type, .offset = offsetof (Struct, member), __VA_ARGS__ \
  }

#define FK_SCHEMA(Struct, schema_name, schema_fields, ...) \
  { \
    .name = (schema_name), .size = sizeof (Struct), .fields = (schema_fields), \
    .n_fields = G_N_ELEMENTS (schema_fields), __VA_ARGS__ \
  }

#define FK_FIELD_VALUE(Type, instance, field) G_STRUCT_MEMBER (Type, instance, (field)->offset)

const FkSchema *fk_schema_of (FkKind kind);
const FkField *fk_field_named (const FkSchema *schema, const char *name); /* or NULL */

/* These work on records and on list items alike. */
void fk_schema_init (const FkSchema *schema, gpointer instance);
void fk_schema_clear (const FkSchema *schema, gpointer instance);
/* Pictures and grids are shared with the copy; the rest is its own. `copy` holds nothing yet. */
void fk_schema_copy (const FkSchema *schema, gconstpointer instance, gpointer copy);
gboolean fk_schema_equal (const FkSchema *schema, gconstpointer a, gconstpointer b);

/* Calls `visit` for each field of that type, in the items of lists too. `holder` is what has the field. */
typedef void (*FkFieldVisitor) (const FkField *field, gpointer holder, gpointer data);
void fk_schema_visit (const FkSchema *schema, gpointer instance, FkFieldType type, FkFieldVisitor visit,
                      gpointer data);

/* Appends an item with its initial values. The result is valid until the list changes. */
gpointer fk_list_append (GArray *list, const FkSchema *item);
/* Use this, not g_array_remove_index(), which would leak what the item holds. */
void fk_list_remove (GArray *list, const FkSchema *item, guint index);
void fk_list_clear (GArray *list, const FkSchema *item);
gpointer fk_list_item (const GArray *list, guint index);
