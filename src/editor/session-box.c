#include "editor/session-box.h"

typedef struct {
  FkSession *session;
} FkSessionBoxPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (FkSessionBox, fk_session_box, GTK_TYPE_BOX)

enum { PROP_SESSION = 1 };

FkSession *
fk_session_of (gpointer box)
{
  const FkSessionBoxPrivate *private = fk_session_box_get_instance_private (FK_SESSION_BOX (box));
  return private->session;
}

FkDocument *
fk_document_of (gpointer box)
{
  return fk_session_document (fk_session_of (box));
}

static void
fk_session_box_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  g_value_set_object (value, fk_session_of (object));
}

static void
fk_session_box_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  FkSessionBoxPrivate *private = fk_session_box_get_instance_private (FK_SESSION_BOX (object));
  g_return_if_fail (private->session == NULL);
  private->session = g_value_dup_object (value);
  if (private->session != NULL)
    g_object_notify_by_pspec (object, property);
}

/* Bindings are handlers of "notify", so they have run by the end of this. */
static void
fk_session_box_dispatch_properties_changed (GObject *object, guint n_properties, GParamSpec **properties)
{
  G_OBJECT_CLASS (fk_session_box_parent_class)
      ->dispatch_properties_changed (object, n_properties, properties);
  for (guint i = 0; i < n_properties; i++)
    if (properties[i]->owner_type == FK_TYPE_SESSION_BOX && FK_SESSION_BOX_GET_CLASS (object)->set_up != NULL)
      FK_SESSION_BOX_GET_CLASS (object)->set_up (FK_SESSION_BOX (object), fk_session_of (object));
}

static void
fk_session_box_finalize (GObject *object)
{
  g_autoptr (FkSession) session = fk_session_of (object);
  G_OBJECT_CLASS (fk_session_box_parent_class)->finalize (object);
}

static void
fk_session_box_class_init (FkSessionBoxClass *class)
{
  GObjectClass *object = G_OBJECT_CLASS (class);
  object->get_property = fk_session_box_get_property;
  object->set_property = fk_session_box_set_property;
  object->dispatch_properties_changed = fk_session_box_dispatch_properties_changed;
  object->finalize = fk_session_box_finalize;
  g_object_class_install_property (object, PROP_SESSION,
                                   g_param_spec_object ("session", NULL, NULL, FK_TYPE_SESSION,
                                                        G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY));
}

static void
fk_session_box_init (FkSessionBox *self)
{
}
