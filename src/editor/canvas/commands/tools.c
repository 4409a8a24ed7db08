/* The commands that take up tools, all made from their descriptors. */
#include <glib/gi18n.h>

#include "editor/canvas/commands/commands.h"

static gboolean
is_current (const FkCall *call)
{
  return fk_tool_current (call->session) == fk_tools[call->value];
}

static void
take_up (const FkCall *call)
{
  fk_tool_state_cancel (call->data);
  fk_session_set_tool (call->session, fk_tools[call->value]->name);
}

/* Made once, since commands must outlast every window. */
static const GArray *
commands_of (FkToolGroup group)
{
  static GArray *groups[FK_N_TOOL_GROUPS];
  if (groups[group] != NULL)
    return groups[group];

  groups[group] = g_array_new (FALSE, FALSE, sizeof (FkCommand));
  for (int i = 0; fk_tools[i] != NULL; i++) {
    const FkTool *tool = fk_tools[i];
    if (tool->group != group || tool->label == NULL)
      continue;
    FkCommand command = { .name = g_strconcat ("tool-", tool->name, NULL),
                          .label = tool->label,
                          .keys = tool->key,
                          .run = take_up,
                          .is_checked = is_current,
                          .value = i,
                          .icon = tool->icon };
    g_array_append_val (groups[group], command);
  }
  return groups[group];
}

void
fk_add_tool_commands (FkToolState *state)
{
  static const FkMenu menus[FK_N_TOOL_GROUPS] = { FK_MENU_TOOLS, FK_MENU_TOOLS, FK_MENU_OBJECTS,
                                                  FK_MENU_READY_MADE };
  FkSession *session = state->session;
  for (FkToolGroup group = 0; group < FK_N_TOOL_GROUPS; group++)
    fk_commands_add (session, menus[group], (gpointer) commands_of (group)->data, commands_of (group)->len,
                     state);
  fk_commands_add_submenu (session, FK_MENU_OBJECTS, FK_MENU_READY_MADE);
  fk_commands_document_keys (session, FK_MENU_TOOLS, _ ("Draw Lines"), N_ ("Shift+click"));
}
