/* One update for several of the session's signals. */
#include "editor/session.h"

typedef struct {
  GCallback update;
  gpointer object;
  gboolean waits_for_map;
  gboolean is_due;
} Watch;

static void
mark_due (Watch *watch)
{
  watch->is_due = TRUE;
}

static void
run_if_due (Watch *watch)
{
  if (!watch->is_due || (watch->waits_for_map && !gtk_widget_get_mapped (watch->object)))
    return;
  watch->is_due = FALSE;
  ((void (*) (gpointer)) watch->update) (watch->object);
}

static void
release_watch (gpointer watch, GClosure *closure)
{
  g_rc_box_release (watch);
}

static void
connect_watch (gpointer instance, const char *signal, void (*handler) (Watch *), Watch *watch)
{
  GClosure *closure = g_cclosure_new_swap (G_CALLBACK (handler), g_rc_box_acquire (watch), release_watch);
  g_object_watch_closure (watch->object, closure);
  g_signal_connect_closure (instance, signal, closure, FALSE);
}

/* GObject accepts any detail, so a misspelt one would just never come. */
static gboolean
has_known_detail (FkSession *self, const char *signal)
{
  const char *colons = strstr (signal, "::");
  if (colons == NULL || g_str_equal (signal, "edited::cells"))
    return TRUE;
  if (g_str_has_prefix (signal, "notify::"))
    return g_object_class_find_property (G_OBJECT_GET_CLASS (self), colons + 2) != NULL;
  for (FkKind kind = 0; kind < FK_N_KINDS; kind++)
    if (g_str_equal (fk_schema_of (kind)->name, colons + 2))
      return TRUE;
  return FALSE;
}

static void
add_watch (FkSession *self, const char *signals, Watch model)
{
  Watch *watch = g_rc_box_dup (sizeof model, &model);
  g_auto (GStrv) names = g_strsplit (signals, " ", -1);
  for (guint i = 0; names[i] != NULL; i++) {
    if (!has_known_detail (self, names[i]))
      g_critical ("The session has no signal %s", names[i]);
    connect_watch (self, names[i], mark_due, watch);
  }
  connect_watch (self, "notify::document", mark_due, watch);
  connect_watch (self, "update", run_if_due, watch);
  if (watch->waits_for_map)
    connect_watch (watch->object, "map", run_if_due, watch);
  mark_due (watch);
  g_rc_box_release (watch);
  fk_session_queue_update (self);
}

void
fk_session_watch (FkSession *self, const char *signals, GCallback update, gpointer object)
{
  add_watch (self, signals, (Watch){ update, object });
}

void
fk_session_watch_while_mapped (FkSession *self, const char *signals, GCallback update, gpointer widget)
{
  add_watch (self, signals, (Watch){ update, widget, .waits_for_map = TRUE });
}
