#include "editor/widgets/icon-button.h"

#include "editor/controls.h"

struct _FkIconButton {
  GtkButton parent;
};

G_DEFINE_FINAL_TYPE (FkIconButton, fk_icon_button, GTK_TYPE_BUTTON)

static void
on_tooltip_changed (GtkWidget *button)
{
  fk_set_accessible_name (button, gtk_widget_get_tooltip_text (button));
}

static void
fk_icon_button_clicked (GtkButton *button)
{
  fk_finish_typing (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (button))));
}

static void
fk_icon_button_class_init (FkIconButtonClass *class)
{
  GTK_BUTTON_CLASS (class)->clicked = fk_icon_button_clicked;
}

static void
fk_icon_button_init (FkIconButton *self)
{
  g_object_set (self, "has-frame", FALSE, "focus-on-click", FALSE, NULL);
  g_signal_connect (self, "notify::tooltip-text", G_CALLBACK (on_tooltip_changed), NULL);
}
