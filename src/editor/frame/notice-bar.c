/* Notices float over the window's foot, so that nothing moves under the pointer when one comes. */
#include <string.h>

#include "editor/frame/frame.h"

/* One line goes by itself. A list stays until it is closed, since it tells of what was left out. */
enum { SECONDS_SHOWN = 10 };

struct _FkNoticeBar {
  FkSessionBox parent;
  GtkLabel *label;
  GtkScrolledWindow *scroller;
  guint timer;
};

G_DEFINE_FINAL_TYPE (FkNoticeBar, fk_notice_bar, FK_TYPE_SESSION_BOX)

static void
dismiss (gpointer data)
{
  FkNoticeBar *self = data;
  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static void
on_notice (FkNoticeBar *self, const char *text)
{
  dismiss (self);
  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);

  /* Room for a scroll bar would make one line twice as high. */
  gboolean is_list = strchr (text, '\n') != NULL;
  gtk_scrolled_window_set_policy (self->scroller, GTK_POLICY_NEVER,
                                  is_list ? GTK_POLICY_AUTOMATIC : GTK_POLICY_EXTERNAL);
  if (!is_list)
    self->timer = g_timeout_add_once (SECONDS_SHOWN * 1000, dismiss, self);
}

static void
fk_notice_bar_dispose (GObject *object)
{
  g_clear_handle_id (&FK_NOTICE_BAR (object)->timer, g_source_remove);
  G_OBJECT_CLASS (fk_notice_bar_parent_class)->dispose (object);
}

static void
fk_notice_bar_set_up (FkSessionBox *box, FkSession *session)
{
  FkNoticeBar *self = FK_NOTICE_BAR (box);
  g_signal_connect_object (session, "notice", G_CALLBACK (on_notice), self, G_CONNECT_SWAPPED);
}

static void
fk_notice_bar_class_init (FkNoticeBarClass *class)
{
  FK_SESSION_BOX_CLASS (class)->set_up = fk_notice_bar_set_up;
  G_OBJECT_CLASS (class)->dispose = fk_notice_bar_dispose;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_ALERT);

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/frame/notice-bar.ui");
  gtk_widget_class_bind_template_child (widget, FkNoticeBar, label);
  gtk_widget_class_bind_template_child (widget, FkNoticeBar, scroller);
  gtk_widget_class_bind_template_callback (widget, dismiss);
}

static void
fk_notice_bar_init (FkNoticeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
