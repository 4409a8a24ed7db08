#include "editor/commands.h"

#include <glib/gi18n.h>

#include "editor/controls.h"

typedef struct {
  const FkCommand *command;
  FkCall call;
  GSimpleAction *action;
} Entry;

typedef struct {
  GHashTable *entries; /* by name */
  GHashTable *keys;    /* that are taken */
  GSimpleActionGroup *actions;
  GListStore *shortcuts, *shortcuts_before_focus;
  GMenu *menus[FK_N_MENU_PLACES];
  GArray *key_help;
  gboolean is_outdated;
} Registry;

static void
update_entry (const Entry *entry)
{
  const FkCommand *command = entry->command;
  gboolean enabled = (command->without_project || fk_session_has_project (entry->call.session))
                     && (command->is_enabled == NULL || command->is_enabled (&entry->call));
  g_simple_action_set_enabled (entry->action, enabled);
  if (command->is_checked != NULL)
    g_simple_action_set_state (entry->action, g_variant_new_boolean (command->is_checked (&entry->call)));
}

static void
mark_outdated (Registry *registry)
{
  registry->is_outdated = TRUE;
}

/* After the other parts, whose state the commands ask for. */
static void
on_update (FkSession *session, Registry *registry)
{
  if (!registry->is_outdated)
    return;

  registry->is_outdated = FALSE;
  GHashTableIter entries;
  gpointer entry = NULL;
  g_hash_table_iter_init (&entries, registry->entries);
  while (g_hash_table_iter_next (&entries, NULL, &entry))
    update_entry (entry);
}

static void
registry_free (gpointer data)
{
  Registry *registry = data;
  g_object_unref (registry->actions);
  g_object_unref (registry->shortcuts);
  g_object_unref (registry->shortcuts_before_focus);
  g_hash_table_unref (registry->entries);
  g_hash_table_unref (registry->keys);
  for (FkMenu menu = 0; menu < FK_N_MENU_PLACES; menu++)
    g_object_unref (registry->menus[menu]);
  for (guint i = 0; i < registry->key_help->len; i++) {
    g_free (g_array_index (registry->key_help, FkKeyHelp, i).label);
    g_free (g_array_index (registry->key_help, FkKeyHelp, i).keys);
  }
  g_array_unref (registry->key_help);
  g_free (registry);
}

static Registry *
registry_of (FkSession *session)
{
  Registry *registry = g_object_get_data (G_OBJECT (session), "commands");
  if (registry != NULL)
    return registry;

  registry = g_new0 (Registry, 1);
  registry->entries = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  registry->keys = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  registry->actions = g_simple_action_group_new ();
  registry->shortcuts = g_list_store_new (GTK_TYPE_SHORTCUT);
  registry->shortcuts_before_focus = g_list_store_new (GTK_TYPE_SHORTCUT);
  for (FkMenu menu = 0; menu < FK_N_MENU_PLACES; menu++)
    registry->menus[menu] = g_menu_new ();
  registry->key_help = g_array_new (FALSE, FALSE, sizeof (FkKeyHelp));
  g_object_set_data_full (G_OBJECT (session), "commands", registry, registry_free);
  g_signal_connect_swapped (session, "commands-changed", G_CALLBACK (mark_outdated), registry);
  g_signal_connect_after (session, "update", G_CALLBACK (on_update), registry);
  return registry;
}

static void
run_entry (const Entry *entry)
{
  g_autoptr (FkSession) session = g_object_ref (entry->call.session);
  if (fk_session_window (session) == NULL)
    return;

  fk_finish_typing (fk_session_window (session));
  update_entry (entry);
  if (g_action_get_enabled (G_ACTION (entry->action))
      && (entry->command->in_gesture || !fk_document_in_gesture (fk_session_document (session))))
    entry->command->run (&entry->call);
  fk_session_queue_update (session);
}

static void
add_keys (Registry *registry, Entry *entry, const char *action, FkMenu menu, GMenuItem *item)
{
  g_auto (GStrv) keys = g_strsplit (entry->command->keys, " ", -1);
  g_menu_item_set_attribute (item, "accel", "s", keys[0]);
  if (entry->command->label != NULL)
    fk_commands_document_keys (entry->call.session, menu, _ (entry->command->label), keys[0]);
  for (guint i = 0; keys[i] != NULL; i++) {
    g_autoptr (GtkShortcut) shortcut =
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys[i]), gtk_named_action_new (action));
    if (!g_hash_table_add (registry->keys,
                           gtk_shortcut_trigger_to_string (gtk_shortcut_get_trigger (shortcut))))
      g_critical ("Two commands have the key %s", keys[i]);
    g_list_store_append (
        entry->command->before_focus ? registry->shortcuts_before_focus : registry->shortcuts, shortcut);
  }
}

static Entry *
add_entry (Registry *registry, const FkCommand *command, FkCall call)
{
  g_autoptr (GSimpleAction) action =
      command->is_checked != NULL
          ? g_simple_action_new_stateful (command->name, NULL, g_variant_new_boolean (FALSE))
          : g_simple_action_new (command->name, NULL);
  Entry *entry = g_new (Entry, 1);
  *entry = (Entry){ command, call, action };
  g_signal_connect_swapped (action, "activate", G_CALLBACK (run_entry), entry);
  g_action_map_add_action (G_ACTION_MAP (registry->actions), G_ACTION (action));
  g_warn_if_fail (g_hash_table_insert (registry->entries, (gpointer) command->name, entry));
  return entry;
}

void
fk_commands_add (FkSession *session, FkMenu menu, const FkCommand *commands, gsize n_commands, gpointer data)
{
  Registry *registry = registry_of (session);
  g_autoptr (GMenu) section = g_menu_new ();
  for (const FkCommand *command = commands; command < commands + n_commands; command++) {
    Entry *entry = add_entry (registry, command, (FkCall){ session, data, command->value });
    g_autofree char *action = g_strconcat ("win.", command->name, NULL);
    g_autoptr (GMenuItem) item = g_menu_item_new (command->label != NULL ? _ (command->label) : NULL, action);
    if (command->keys != NULL)
      add_keys (registry, entry, action, menu, item);
    if (!command->no_menu_item)
      g_menu_append_item (section, item);
  }
  if (g_menu_model_get_n_items (G_MENU_MODEL (section)) > 0)
    g_menu_append_section (registry->menus[menu], NULL, G_MENU_MODEL (section));
  fk_session_queue_update (session);
}

void
fk_commands_add_submenu (FkSession *session, FkMenu menu, FkMenu submenu)
{
  g_autoptr (GMenu) section = g_menu_new ();
  g_menu_append_submenu (section, fk_menu_title (submenu),
                         G_MENU_MODEL (fk_commands_menu (session, submenu)));
  g_menu_append_section (fk_commands_menu (session, menu), NULL, G_MENU_MODEL (section));
}

void
fk_commands_run (FkSession *session, const char *name)
{
  const Entry *entry = g_hash_table_lookup (registry_of (session)->entries, name);
  g_return_if_fail (entry != NULL);
  run_entry (entry);
}

void
fk_commands_document_keys (FkSession *session, FkMenu menu, const char *label, const char *keys)
{
  FkKeyHelp help = { menu, fk_plain_label (label), g_strdup (keys) };
  g_array_append_val (registry_of (session)->key_help, help);
}

const GArray *
fk_commands_key_help (FkSession *session)
{
  return registry_of (session)->key_help;
}

static const FkCommand *
find_command (FkSession *session, const char *name)
{
  const Entry *entry = g_hash_table_lookup (registry_of (session)->entries, name);
  g_return_val_if_fail (entry != NULL, NULL);
  return entry->command;
}

static GtkWidget *
describe_button (GtkWidget *button, const FkCommand *command, gboolean with_icon)
{
  g_autofree char *label = fk_plain_label (_ (command->label));
  if (with_icon && command->icon != NULL) {
    gtk_button_set_icon_name (GTK_BUTTON (button), command->icon);
    gtk_button_set_has_frame (GTK_BUTTON (button), FALSE);
  } else {
    gtk_button_set_label (GTK_BUTTON (button), label);
  }
  gtk_widget_set_focus_on_click (button, FALSE);
  return fk_describe (button, label, command->keys);
}

void
fk_commands_describe_buttons (FkSession *session, GtkWidget *container)
{
  for (GtkWidget *child = gtk_widget_get_first_child (container); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    const char *action =
        GTK_IS_BUTTON (child) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (child)) : NULL;
    if (action != NULL && g_str_has_prefix (action, "win.") && gtk_widget_get_first_child (child) == NULL)
      describe_button (child, find_command (session, action + strlen ("win.")),
                       !gtk_widget_has_css_class (child, "text-button"));
    else
      fk_commands_describe_buttons (session, child);
  }
}

GtkWidget *
fk_command_text_button (FkSession *session, const char *name)
{
  g_autofree char *action = g_strconcat ("win.", name, NULL);
  return describe_button (g_object_new (GTK_TYPE_BUTTON, "action-name", action, NULL),
                          find_command (session, name), FALSE);
}

/* Quick keys come sooner than the next frame, and an action must know by then whether it is enabled. */
static gboolean
update_before_key (FkSession *session)
{
  fk_session_update_now (session);
  return GDK_EVENT_PROPAGATE;
}

void
fk_commands_attach (FkSession *session, GtkWindow *window)
{
  Registry *registry = registry_of (session);
  gtk_widget_insert_action_group (GTK_WIDGET (window), "win", G_ACTION_GROUP (registry->actions));
  gtk_widget_add_controller (GTK_WIDGET (window),
                             gtk_shortcut_controller_new_for_model (G_LIST_MODEL (registry->shortcuts)));
  GtkEventController *early =
      gtk_shortcut_controller_new_for_model (G_LIST_MODEL (registry->shortcuts_before_focus));
  gtk_event_controller_set_propagation_phase (early, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (window), early);
  /* Of one phase's controllers, the last that was added runs first. */
  GtkEventController *keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (update_before_key), session, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}

GMenu *
fk_commands_menu (FkSession *session, FkMenu menu)
{
  return registry_of (session)->menus[menu];
}

const char *
fk_menu_title (FkMenu menu)
{
  static const char *const titles[FK_N_MENU_PLACES] = {
    N_ ("_File"),    N_ ("_Edit"), N_ ("_View"),  N_ ("_Level"), N_ ("_Tiles"), N_ ("_Objects"),
    N_ ("_Preview"), N_ ("_Help"), N_ ("T_ools"), N_ ("Sta_mp"), N_ ("_Panes"), N_ ("Read_y-made"),
  };
  return _ (titles[menu]);
}

gboolean
fk_call_has_level (const FkCall *call)
{
  return fk_session_level (call->session) != NULL;
}

gboolean
fk_call_has_layer (const FkCall *call)
{
  return fk_session_layer (call->session) != NULL;
}
