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
/* The one level that a step changes, or 0. */
static FkId
level_changed_by (const FkGesture *gesture)
{
  FkId level = 0;
  for (guint i = 0; i < gesture->changes->len; i++) {
    const FkChange *change = &g_array_index (gesture->changes, FkChange, i);
    FkId changed = change->kind == FK_KIND_LEVEL ? change->id : change->level;
    if (changed == 0 || (level != 0 && changed != level))
      return 0;
    level = changed;
  }
  return level;
}

/* A step that changes only another level would otherwise seem to do nothing. Undoing one that made a level
 * returns to where it was made. */
static void
follow_step (FkDocument *document, FkStep step, const FkGesture *gesture, FkSession *session)
{
  GHashTable *shown = g_object_get_data (G_OBJECT (document), "levels-shown");
  gpointer serial = GSIZE_TO_POINTER (gesture->serial);
  const FkLevel *current = fk_session_level (session);
  if (step == FK_STEP_COMMITTED && current != NULL)
    g_hash_table_insert (shown, serial, GUINT_TO_POINTER (current->record.id));
  if (step != FK_STEP_UNDONE && step != FK_STEP_REDONE)
    return;

  FkId level = level_changed_by (gesture);
  if (step == FK_STEP_UNDONE
      && gesture->next_ids_after[FK_KIND_LEVEL] > gesture->next_ids_before[FK_KIND_LEVEL])
    level = GPOINTER_TO_UINT (g_hash_table_lookup (shown, serial));
  if (fk_document_find (document, FK_KIND_LEVEL, level) != NULL)
    fk_session_set_level (session, level);
}

static void
follow_document (FkSession *session)
{
  FkDocument *document = fk_session_document (session);
  g_object_set_data_full (G_OBJECT (document), "levels-shown", g_hash_table_new (NULL, NULL),
                          (GDestroyNotify) g_hash_table_unref);
  g_signal_connect_object (document, "settled", G_CALLBACK (follow_step), session, G_CONNECT_DEFAULT);
}

static void
take_step (const FkCall *call)
{
  FkDocument *document = fk_session_document (call->session);
  if (call->value == UNDO)
    fk_document_undo (document);
  else
    fk_document_redo (document);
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
  g_signal_connect (session, "notify::document", G_CALLBACK (follow_document), NULL);
  g_signal_connect (session, "settled", G_CALLBACK (name_steps), NULL);
}
