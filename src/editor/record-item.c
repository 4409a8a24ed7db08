#include "editor/record-item.h"

struct _FkRecordItem {
  GObject parent;
  FkRecord *record;
  FkProblemCount problem_count;
};

G_DEFINE_FINAL_TYPE (FkRecordItem, fk_record_item, G_TYPE_OBJECT)

enum { PROP_ID = 1, PROP_NAME, PROP_RECORD, PROP_PROBLEM_COUNT, N_PROPS };
static GParamSpec *properties[N_PROPS];

static const char *
name_of (const FkRecord *record)
{
  const FkField *field = fk_field_named (fk_schema_of (record->kind), "name");
  return field != NULL ? FK_FIELD_VALUE (const char *, record, field) : "";
}

FkId
fk_record_item_id (FkRecordItem *self)
{
  return self != NULL ? self->record->id : 0;
}

const char *
fk_record_item_name (FkRecordItem *self)
{
  return name_of (self->record);
}

gconstpointer
fk_record_item_record (FkRecordItem *self)
{
  return self->record;
}

void
fk_record_item_set_record (FkRecordItem *self, gconstpointer record)
{
  if (record == self->record)
    return;

  g_autoptr (FkRecord) previous = self->record;
  self->record = fk_record_ref (record);
  if (!g_str_equal (name_of (previous), name_of (record)))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NAME]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RECORD]);
}

void
fk_record_item_set_problem_count (FkRecordItem *self, FkProblemCount count)
{
  self->problem_count = count;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PROBLEM_COUNT]);
}

static void
fk_record_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  FkRecord *record = FK_RECORD_ITEM (object)->record;
  if (id == PROP_ID)
    g_value_set_uint (value, record->id);
  else if (id == PROP_NAME)
    g_value_set_string (value, name_of (record));
  else if (id == PROP_PROBLEM_COUNT)
    g_value_set_pointer (value, &FK_RECORD_ITEM (object)->problem_count);
  else
    g_value_set_pointer (value, record);
}

static void
fk_record_item_finalize (GObject *object)
{
  fk_record_unref (FK_RECORD_ITEM (object)->record);
  G_OBJECT_CLASS (fk_record_item_parent_class)->finalize (object);
}

static void
fk_record_item_class_init (FkRecordItemClass *class)
{
  G_OBJECT_CLASS (class)->get_property = fk_record_item_get_property;
  G_OBJECT_CLASS (class)->finalize = fk_record_item_finalize;
  properties[PROP_ID] = g_param_spec_uint ("id", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READABLE);
  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, "", G_PARAM_READABLE);
  properties[PROP_RECORD] = g_param_spec_pointer ("record", NULL, NULL, G_PARAM_READABLE);
  properties[PROP_PROBLEM_COUNT] = g_param_spec_pointer ("problem-count", NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (class), N_PROPS, properties);
}

static void
fk_record_item_init (FkRecordItem *self)
{
}

FkRecordItem *
fk_record_item_new (gconstpointer record)
{
  FkRecordItem *self = g_object_new (FK_TYPE_RECORD_ITEM, NULL);
  self->record = fk_record_ref (record);
  return self;
}
