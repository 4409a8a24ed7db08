/* A tab for each open level, above the canvas. */
#include <glib/gi18n.h>

#include "editor/commands.h"
#include "editor/frame/frame.h"
#include "editor/record-selection.h"

struct _FkLevelTabs {
  FkSessionBox parent;
  GtkListView *list;
};

G_DEFINE_FINAL_TYPE (FkLevelTabs, fk_level_tabs, FK_TYPE_SESSION_BOX)

static guint
current_position (const FkCall *call)
{
  guint position = 0;
  g_list_store_find (G_LIST_STORE (fk_session_open_levels (call->session)),
                     fk_session_item (call->session, fk_session_level (call->session)), &position);
  return position;
}

static gboolean
has_several (const FkCall *call)
{
  return g_list_model_get_n_items (fk_session_open_levels (call->session)) > 1;
}

static void
go_to_neighbour (const FkCall *call)
{
  GListModel *levels = fk_session_open_levels (call->session);
  guint n_levels = g_list_model_get_n_items (levels);
  g_autoptr (FkRecordItem) level =
      g_list_model_get_item (levels, (current_position (call) + n_levels + call->value) % n_levels);
  fk_session_set_level (call->session, fk_record_item_id (level));
}

static void
close_current (const FkCall *call)
{
  fk_session_close_level (call->session, current_position (call));
}

static void
on_close_clicked (GtkWidget *button, GtkListItem *tab)
{
  fk_session_close_level (fk_session_of (gtk_widget_get_ancestor (button, FK_TYPE_LEVEL_TABS)),
                          gtk_list_item_get_position (tab));
}

static void
fk_level_tabs_set_up (FkSessionBox *box, FkSession *session)
{
  FkLevelTabs *self = FK_LEVEL_TABS (box);
  static const FkCommand commands[] = {
    { "previous-tab", N_ ("Previous Tab"), "<Alt>Page_Up", go_to_neighbour, has_several, .value = -1,
      .no_menu_item = TRUE },
    { "next-tab", N_ ("Next Tab"), "<Alt>Page_Down", go_to_neighbour, has_several, .value = 1,
      .no_menu_item = TRUE },
    { "close-tab", N_ ("Close Tab"), "<Control>F4", close_current, has_several, .no_menu_item = TRUE },
  };
  fk_commands_add (session, FK_MENU_LEVEL, commands, G_N_ELEMENTS (commands), NULL);

  g_autoptr (GtkBuilderScope) scope = gtk_builder_cscope_new ();
  gtk_builder_cscope_add_callback (scope, on_close_clicked);
  g_autoptr (GtkListItemFactory) rows =
      gtk_builder_list_item_factory_new_from_resource (scope, "/org/firkin/Firkin/frame/level-tab.ui");
  gtk_list_view_set_factory (self->list, rows);
  fk_list_view_show_records (self->list, session, fk_session_open_levels (session), "level");
}

static void
fk_level_tabs_class_init (FkLevelTabsClass *class)
{
  FK_SESSION_BOX_CLASS (class)->set_up = fk_level_tabs_set_up;

  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/frame/level-tabs.ui");
  gtk_widget_class_bind_template_child (widget, FkLevelTabs, list);
}

static void
fk_level_tabs_init (FkLevelTabs *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
