#include <glib/gi18n.h>

#include "editor/commands.h"
#include "editor/frame/frame.h"

enum { UNDO, REDO };

static const char *
step_label (FkSession *session, int direction)
{
  FkDocument *document = fk_session_document (session);
  return direction == UNDO ? fk_document_undo_label (document) : fk_document_redo_label (document);
}

static gboolean
has_step (const FkCall *call)
{
  return step_label (call->session, call->value) != NULL;
}

/* A step that changes only another level would otherwise seem to do nothing. */
static void
show_level_of (FkDocument *document, FkStep step, const FkGesture *gesture, FkSession *session)
{
  FkId level = 0;
  for (guint i = 0; i < gesture->changes->len; i++) {
    const FkChange *change = &g_array_index (gesture->changes, FkChange, i);
    FkId changed = change->kind == FK_KIND_LEVEL ? change->id : change->level;
    if (changed == 0 || (level != 0 && changed != level))
      return;
    level = changed;
  }
  if (fk_document_find (document, FK_KIND_LEVEL, level) != NULL)
    fk_session_set_level (session, level);
}

static void
take_step (const FkCall *call)
{
  FkDocument *document = fk_session_document (call->session);
  gulong handler = g_signal_connect (document, "settled", G_CALLBACK (show_level_of), call->session);
  if (call->value == UNDO)
    fk_document_undo (document);
  else
    fk_document_redo (document);
  g_signal_handler_disconnect (document, handler);
}

static const FkCommand commands[] = {
  [UNDO] = { "undo", N_ ("_Undo"), "<Control>z", take_step, has_step, .value = UNDO,
             .icon = "edit-undo-symbolic" },
  [REDO] = { "redo", N_ ("_Redo"), "<Control>y <Control><Shift>z", take_step, has_step, .value = REDO,
             .icon = "edit-redo-symbolic" },
};

static void
name_steps (FkSession *session)
{
  g_autoptr (GMenuModel) section = g_menu_model_get_item_link (
      G_MENU_MODEL (fk_commands_menu (session, FK_MENU_EDIT)), 0, G_MENU_LINK_SECTION);
  for (int direction = UNDO; direction <= REDO; direction++) {
    const char *step = step_label (session, direction);
    g_autofree char *label =
        step == NULL ? g_strdup (_ (commands[direction].label))
                     /* Translators: %s names an edit, such as "Paint". */
                     : g_strdup_printf (direction == UNDO ? _ ("_Undo %s") : _ ("_Redo %s"), step);
    g_autoptr (GMenuItem) item = g_menu_item_new_from_model (section, direction);
    g_autoptr (GVariant) shown = g_menu_item_get_attribute_value (item, G_MENU_ATTRIBUTE_LABEL, NULL);
    if (g_str_equal (g_variant_get_string (shown, NULL), label))
      continue;
    g_menu_item_set_label (item, label);
    g_menu_remove (G_MENU (section), direction);
    g_menu_insert_item (G_MENU (section), direction, item);
  }
}

void
fk_history_commands_add (FkSession *session)
{
  fk_commands_add (session, FK_MENU_EDIT, commands, G_N_ELEMENTS (commands), NULL);
  g_signal_connect (session, "settled", G_CALLBACK (name_steps), NULL);
}
