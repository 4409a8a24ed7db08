#include "editor/preview/game-state.h"

#include <glib/gi18n.h>

#include "editor/preview/live.h"
#include "model/rules/counters.h"
#include "model/rules/sentences.h"

struct _FkGameState {
  FkSessionBox parent;
  GtkLabel *outcome, *counters, *rule;
};

G_DEFINE_FINAL_TYPE (FkGameState, fk_game_state, FK_TYPE_SESSION_BOX)

static char *
describe_counters (FkDocument *document, const FkPreviewState *state)
{
  FkCounters counters = fk_counters_of (document);
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < MIN (counters.n, (guint) state->n_counters); i++)
    g_string_append_printf (text, "%s%s\u00a0%d", i > 0 ? ",  " : "", counters.all[i].name,
                            state->counters[i]);
  return g_string_free (text, FALSE);
}

/* NULL if none has fired, or an edit has removed it. */
static char *
describe_rule (FkSession *session, const FkFiredRule *fired)
{
  FkDocument *document = fk_session_document (session);
  if (!fired->has_fired || fk_session_level (session) == NULL)
    return NULL;
  const GPtrArray *owners =
      fk_document_list (document, fired->owner_kind,
                        fired->owner_kind == FK_KIND_PLACEMENT ? fk_session_level (session)->record.id : 0);
  const FkRecord *owner = fired->owner_index < owners->len ? owners->pdata[fired->owner_index] : NULL;
  if (owner == NULL || fired->number >= fk_record_rules (owner)->len)
    return NULL;
  const FkRule *rule = fk_list_item (fk_record_rules (owner), fired->number);
  g_autofree char *name = fk_rule_name (document, owner, rule);
  g_autofree char *sentence = fk_rule_describe (document, rule);
  return g_strconcat (name, "\n", sentence, NULL);
}

static void
say (GtkLabel *label, const char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
  if (text != NULL && !g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}

static void
on_frame (FkGameState *self, FkLive *live)
{
  const FkSnapshot *frame = fk_live_snapshot (live);
  if (frame == NULL || !fk_live_is_playing (live))
    return;
  const FkPreviewState *state = &frame->state;
  g_autofree char *counters = describe_counters (fk_document_of (self), state);
  g_autofree char *rule = describe_rule (fk_session_of (self), &state->last_rule);
  say (self->outcome, state->has_won    ? _ ("The game is won")
                      : state->has_lost ? _ ("The game is lost")
                                        : NULL);
  say (self->counters, counters);
  say (self->rule, rule);
}

static void
fk_game_state_set_up (FkSessionBox *self, FkSession *session)
{
  g_signal_connect_object (fk_live_of (session), "frame", G_CALLBACK (on_frame), self, G_CONNECT_SWAPPED);
}

static void
fk_game_state_class_init (FkGameStateClass *class)
{
  GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
  FK_SESSION_BOX_CLASS (class)->set_up = fk_game_state_set_up;
  gtk_widget_class_set_template_from_resource (widget, "/org/firkin/Firkin/preview/game-state.ui");
  gtk_widget_class_bind_template_child (widget, FkGameState, outcome);
  gtk_widget_class_bind_template_child (widget, FkGameState, counters);
  gtk_widget_class_bind_template_child (widget, FkGameState, rule);
}

static void
fk_game_state_init (FkGameState *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
