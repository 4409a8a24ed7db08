/* A modal window with a row of buttons under its content, in place of GTK's deprecated GtkDialog.
 * A template can derive from it. Escape closes it.
 *
 *   "content"        the widget above the buttons
 *   "accept-label"   of the default button, which stands beside Cancel; without it there is only Close
 *   "can-accept"     whether that button is enabled
 *   "accept" ()      the signal of that button and of the action "dialog.accept". The class's handler closes
 *                    the dialog, so stop the emission, or do not chain up, to keep it open */
#pragma once

#include <gtk/gtk.h>

#define FK_TYPE_DIALOG (fk_dialog_get_type ())
G_DECLARE_DERIVABLE_TYPE (FkDialog, fk_dialog, FK, DIALOG, GtkWindow)

struct _FkDialogClass {
  GtkWindowClass parent_class;
  void (*accept) (FkDialog *self);
};

FkDialog *fk_dialog_new (GtkWindow *parent, const char *title, GtkWidget *content, const char *accept_label);
void fk_dialog_set_can_accept (FkDialog *self, gboolean can_accept);
/* After Cancel. Returns the button, which does nothing of itself. */
GtkWidget *fk_dialog_add_button (FkDialog *self, const char *label);
