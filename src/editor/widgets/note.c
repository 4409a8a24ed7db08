#include "editor/widgets/note.h"

struct _FkNote {
  GtkBox parent;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (FkNote, fk_note, GTK_TYPE_BOX)

void
fk_note_set_label (FkNote *self, const char *label)
{
  gtk_label_set_label (self->label, label != NULL ? label : "");
  gtk_widget_set_visible (GTK_WIDGET (self), label != NULL && *label != '\0');
}

static void
fk_note_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  fk_note_set_label (FK_NOTE (object), g_value_get_string (value));
}

static void
fk_note_class_init (FkNoteClass *class)
{
  G_OBJECT_CLASS (class)->set_property = fk_note_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (class), 1,
                                   g_param_spec_string ("label", NULL, NULL, NULL, G_PARAM_WRITABLE));
}

static void
fk_note_init (FkNote *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "max-width-chars", 1, NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
  fk_note_set_label (self, NULL);
}
