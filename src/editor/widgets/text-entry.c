#include "editor/widgets/text-entry.h"

#include "editor/controls.h"

struct _FkTextEntry {
  GtkEntry parent;
  char *value;
};

G_DEFINE_FINAL_TYPE (FkTextEntry, fk_text_entry, GTK_TYPE_ENTRY)

static guint committed_signal;

void
fk_text_entry_set_value (FkTextEntry *self, const char *text)
{
  if (g_str_equal (self->value, text))
    return;
  fk_set_text (&self->value, text);
  gtk_editable_set_text (GTK_EDITABLE (self), self->value);
}

const char *
fk_text_entry_value (FkTextEntry *self)
{
  return self->value;
}

static void
commit (FkTextEntry *self)
{
  const char *typed = gtk_editable_get_text (GTK_EDITABLE (self));
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL || g_str_equal (typed, self->value))
    return;
  fk_set_text (&self->value, typed);
  g_signal_emit (self, committed_signal, 0);
}

static void
fk_text_entry_finalize (GObject *object)
{
  g_free (FK_TEXT_ENTRY (object)->value);
  G_OBJECT_CLASS (fk_text_entry_parent_class)->finalize (object);
}

static void
fk_text_entry_class_init (FkTextEntryClass *class)
{
  G_OBJECT_CLASS (class)->finalize = fk_text_entry_finalize;
  committed_signal =
      g_signal_new ("committed", FK_TYPE_TEXT_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
fk_text_entry_init (FkTextEntry *self)
{
  self->value = g_strdup ("");
  g_object_set (self, "width-chars", 5, "max-width-chars", 5, NULL);
  fk_leave_undo_to_project (GTK_WIDGET (self));
  GtkEventController *focus = gtk_event_controller_focus_new ();
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (commit), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  g_signal_connect (self, "activate", G_CALLBACK (commit), NULL);
}
