#include "editor/widgets/choice.h"

#include <glib/gi18n.h>

#include "editor/controls.h"
#include "model/art/edit.h"

struct _FkChoice {
  GtkBox parent;
  GtkWidget *drop_down;
  GPtrArray *texts;
  GArray *values; /* int, one for each text */
  int value;
  gboolean is_showing;
};

G_DEFINE_FINAL_TYPE (FkChoice, fk_choice, GTK_TYPE_BOX)

enum { PROP_LABEL = 1, PROP_CHOICES };
static guint changed_signal;

static guint
position_of (FkChoice *self, int value)
{
  for (guint i = 0; i < self->values->len; i++)
    if (g_array_index (self->values, int, i) == value)
      return i;
  return GTK_INVALID_LIST_POSITION;
}

gboolean
fk_choice_offers (FkChoice *self, int value)
{
  return position_of (self, value) != GTK_INVALID_LIST_POSITION;
}

int
fk_choice_value (FkChoice *self)
{
  return self->value;
}

void
fk_choice_set_value (FkChoice *self, int value)
{
  GtkStringList *shown = GTK_STRING_LIST (gtk_drop_down_get_model (GTK_DROP_DOWN (self->drop_down)));
  const char *const *texts = (const char *const *) self->texts->pdata;
  guint same = 0;
  while (texts[same] != NULL && g_strcmp0 (texts[same], gtk_string_list_get_string (shown, same)) == 0)
    same++;

  self->value = value;
  self->is_showing = TRUE;
  gtk_string_list_splice (shown, same, g_list_model_get_n_items (G_LIST_MODEL (shown)) - same, texts + same);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->drop_down), position_of (self, value));
  self->is_showing = FALSE;
}

void
fk_choice_clear (FkChoice *self)
{
  g_ptr_array_set_size (self->texts, 0);
  g_array_set_size (self->values, 0);
}

void
fk_choice_add (FkChoice *self, int value, const char *text)
{
  g_ptr_array_add (self->texts, g_strdup (text));
  g_array_append_val (self->values, value);
}

void
fk_choice_add_records (FkChoice *self, FkDocument *document, FkKind kind)
{
  const GPtrArray *records = fk_document_list (document, kind, 0);
  for (guint i = 0; i < records->len; i++) {
    const char *name = fk_edit_name_of (records->pdata[i]);
    fk_choice_add (self, (int) ((const FkRecord *) records->pdata[i])->id,
                   *name != '\0' ? name : _ ("Unnamed"));
  }
}

static void
on_selected (FkChoice *self)
{
  guint position = gtk_drop_down_get_selected (GTK_DROP_DOWN (self->drop_down));
  if (self->is_showing || position >= self->values->len)
    return;
  self->value = g_array_index (self->values, int, position);
  g_signal_emit (self, changed_signal, 0);
}

static void
fk_choice_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  FkChoice *self = FK_CHOICE (object);
  if (id == PROP_LABEL) {
    fk_set_accessible_name (self->drop_down, g_value_get_string (value));
    return;
  }
  const char *const *texts = g_value_get_boxed (value);
  fk_choice_clear (self);
  for (int i = 0; texts[i] != NULL; i++)
    fk_choice_add (self, i, texts[i]);
  fk_choice_set_value (self, 0);
}

static gboolean
fk_choice_mnemonic_activate (GtkWidget *widget, gboolean cycles)
{
  return gtk_widget_mnemonic_activate (FK_CHOICE (widget)->drop_down, cycles);
}

static void
fk_choice_finalize (GObject *object)
{
  g_ptr_array_unref (FK_CHOICE (object)->texts);
  g_array_unref (FK_CHOICE (object)->values);
  G_OBJECT_CLASS (fk_choice_parent_class)->finalize (object);
}

static void
fk_choice_class_init (FkChoiceClass *class)
{
  GObjectClass *object = G_OBJECT_CLASS (class);
  object->set_property = fk_choice_set_property;
  object->finalize = fk_choice_finalize;
  GTK_WIDGET_CLASS (class)->mnemonic_activate = fk_choice_mnemonic_activate;
  g_object_class_install_property (object, PROP_LABEL,
                                   g_param_spec_string ("label", NULL, NULL, NULL, G_PARAM_WRITABLE));
  g_object_class_install_property (object, PROP_CHOICES,
                                   g_param_spec_boxed ("choices", NULL, NULL, G_TYPE_STRV, G_PARAM_WRITABLE));
  changed_signal =
      g_signal_new ("changed", FK_TYPE_CHOICE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
set_up_choice_label (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 24, NULL);
  gtk_list_item_set_child (item, label);
}

static void
bind_choice_label (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static void
fk_choice_init (FkChoice *self)
{
  self->texts = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->values = g_array_new (FALSE, FALSE, sizeof (int));
  self->drop_down = gtk_drop_down_new (G_LIST_MODEL (gtk_string_list_new (NULL)), NULL);

  /* The button cuts a long text short, and the list shows it whole. */
  GtkDropDown *drop_down = GTK_DROP_DOWN (self->drop_down);
  g_autoptr (GtkListItemFactory) shortening = gtk_signal_list_item_factory_new ();
  g_signal_connect (shortening, "setup", G_CALLBACK (set_up_choice_label), NULL);
  g_signal_connect (shortening, "bind", G_CALLBACK (bind_choice_label), NULL);
  gtk_drop_down_set_list_factory (drop_down, gtk_drop_down_get_factory (drop_down));
  gtk_drop_down_set_factory (drop_down, shortening);

  g_signal_connect_object (self->drop_down, "notify::selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  gtk_box_append (GTK_BOX (self), self->drop_down);
}
