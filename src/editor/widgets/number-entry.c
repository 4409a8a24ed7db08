#include "editor/widgets/number-entry.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/controls.h"

struct _FkNumberEntry {
  GtkBox parent;
  GtkSpinButton *spin;
  int value, min, max, denominator;
  char *min_label, *max_label;
  gboolean is_mixed, is_pressed;
  gboolean replaces_mixed; /* so a typed number is a change, even if it equals `value` */
};

G_DEFINE_FINAL_TYPE (FkNumberEntry, fk_number_entry, GTK_TYPE_BOX)

enum {
  PROP_MIN = 1,
  PROP_MAX,
  PROP_STEP,
  PROP_DENOMINATOR,
  PROP_ACTIVATES_DEFAULT,
  PROP_LABEL,
  PROP_MIN_LABEL,
  PROP_MAX_LABEL,
  N_PROPS
};
static guint changed_signal;

/* What shows in place of the spin button's number, or NULL. */
static const char *
name_of_value (FkNumberEntry *self)
{
  int value = gtk_spin_button_get_value_as_int (self->spin);
  if (self->is_mixed && value == self->value)
    return _ ("mixed");
  if (value == self->min)
    return self->min_label;
  return value == self->max ? self->max_label : NULL;
}

static void
on_value (FkNumberEntry *self)
{
  int value = gtk_spin_button_get_value_as_int (self->spin);
  if (value == self->value && !self->replaces_mixed)
    return;
  self->value = value;
  self->is_mixed = self->replaces_mixed = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
on_output (FkNumberEntry *self)
{
  if (self->replaces_mixed)
    on_value (self);
  const char *name = name_of_value (self);
  g_autofree char *number = g_strdup_printf (self->denominator > 1 ? "%g" : "%.0f",
                                             gtk_spin_button_get_value (self->spin) / self->denominator);
  const char *text = name != NULL ? name : number;
  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (self->spin))))
    gtk_editable_set_text (GTK_EDITABLE (self->spin), text);
  return TRUE;
}

/* Text that is neither a number nor a name leaves the value as it is. */
static int
on_input (FkNumberEntry *self, double *value)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->spin))));
  char *end = text;
  if (g_strcmp0 (text, self->min_label) == 0) {
    *value = self->min;
  } else if (g_strcmp0 (text, self->max_label) == 0) {
    *value = self->max;
  } else {
    *value = round (g_ascii_strtod (g_strdelimit (text, ",", '.'), &end) * self->denominator);
    if (end == text || *end != '\0' || isnan (*value)) {
      *value = gtk_spin_button_get_value (self->spin);
      return TRUE;
    }
  }
  self->replaces_mixed = self->is_mixed;
  return TRUE;
}

static void
show_value (FkNumberEntry *self)
{
  self->value = CLAMP (self->value, self->min, MAX (self->min, self->max));
  g_object_freeze_notify (G_OBJECT (self->spin));
  gtk_spin_button_set_range (self->spin, self->min, MAX (self->min, self->max));
  gtk_spin_button_set_value (self->spin, self->value);
  g_object_thaw_notify (G_OBJECT (self->spin));
}

/* What is being typed stays, unless the value under it has changed. */
static void
set_value (FkNumberEntry *self, int value, gboolean is_mixed)
{
  if (value == self->value && is_mixed == self->is_mixed)
    return;
  self->value = value;
  self->is_mixed = is_mixed;
  show_value (self);
}

int
fk_number_entry_value (FkNumberEntry *self)
{
  return self->value;
}

void
fk_number_entry_set_value (FkNumberEntry *self, int value)
{
  set_value (self, value, FALSE);
}

void
fk_number_entry_set_mixed (FkNumberEntry *self, int value)
{
  set_value (self, value, TRUE);
}

void
fk_number_entry_set_range (FkNumberEntry *self, int min, int max)
{
  if (min == self->min && max == self->max)
    return;
  self->min = min;
  self->max = max;
  show_value (self);
}

void
fk_number_entry_finish_typing (FkNumberEntry *self)
{
  gtk_spin_button_update (self->spin);
}

static void
fk_number_entry_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  FkNumberEntry *self = FK_NUMBER_ENTRY (object);
  if (id == PROP_MIN)
    self->min = g_value_get_int (value);
  else if (id == PROP_MAX)
    self->max = g_value_get_int (value);
  else if (id == PROP_STEP)
    gtk_spin_button_set_increments (self->spin, g_value_get_int (value), FK_TILE_SIZE);
  else if (id == PROP_DENOMINATOR)
    self->denominator = g_value_get_int (value);
  else if (id == PROP_ACTIVATES_DEFAULT)
    g_object_set_property (G_OBJECT (gtk_editable_get_delegate (GTK_EDITABLE (self->spin))), property->name,
                           value);
  else if (id == PROP_LABEL)
    fk_set_accessible_name (GTK_WIDGET (self->spin), g_value_get_string (value));
  else
    fk_set_text (id == PROP_MIN_LABEL ? &self->min_label : &self->max_label, g_value_get_string (value));
  show_value (self);
}

static gboolean
fk_number_entry_mnemonic_activate (GtkWidget *widget, gboolean cycles)
{
  return gtk_widget_grab_focus (GTK_WIDGET (FK_NUMBER_ENTRY (widget)->spin));
}

static void
fk_number_entry_finalize (GObject *object)
{
  g_free (FK_NUMBER_ENTRY (object)->min_label);
  g_free (FK_NUMBER_ENTRY (object)->max_label);
  G_OBJECT_CLASS (fk_number_entry_parent_class)->finalize (object);
}

static void
fk_number_entry_class_init (FkNumberEntryClass *class)
{
  static GParamSpec *properties[N_PROPS];
  G_OBJECT_CLASS (class)->set_property = fk_number_entry_set_property;
  G_OBJECT_CLASS (class)->finalize = fk_number_entry_finalize;
  GTK_WIDGET_CLASS (class)->mnemonic_activate = fk_number_entry_mnemonic_activate;
  properties[PROP_MIN] = g_param_spec_int ("min", NULL, NULL, G_MININT, G_MAXINT, 0, G_PARAM_WRITABLE);
  properties[PROP_MAX] = g_param_spec_int ("max", NULL, NULL, G_MININT, G_MAXINT, 0, G_PARAM_WRITABLE);
  properties[PROP_STEP] = g_param_spec_int ("step", NULL, NULL, 1, G_MAXINT, 1, G_PARAM_WRITABLE);
  properties[PROP_DENOMINATOR] =
      g_param_spec_int ("denominator", NULL, NULL, 1, G_MAXINT, 1, G_PARAM_WRITABLE);
  properties[PROP_ACTIVATES_DEFAULT] =
      g_param_spec_boolean ("activates-default", NULL, NULL, FALSE, G_PARAM_WRITABLE);
  properties[PROP_LABEL] = g_param_spec_string ("label", NULL, NULL, NULL, G_PARAM_WRITABLE);
  properties[PROP_MIN_LABEL] = g_param_spec_string ("min-label", NULL, NULL, NULL, G_PARAM_WRITABLE);
  properties[PROP_MAX_LABEL] = g_param_spec_string ("max-label", NULL, NULL, NULL, G_PARAM_WRITABLE);
  g_object_class_install_properties (G_OBJECT_CLASS (class), N_PROPS, properties);
  changed_signal =
      g_signal_new ("changed", FK_TYPE_NUMBER_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

/* Any event without the button ends the press, since a release can be lost. */
static gboolean
hold_changes_while_pressed (FkNumberEntry *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  gboolean was_pressed = self->is_pressed;
  gboolean is_pressed = type == GDK_BUTTON_PRESS
                            ? gdk_button_event_get_button (event) == GDK_BUTTON_PRIMARY
                            : was_pressed && type != GDK_BUTTON_RELEASE
                                  && gdk_event_get_modifier_state (event) & GDK_BUTTON1_MASK;
  self->is_pressed = is_pressed;
  if (is_pressed && !was_pressed)
    g_object_freeze_notify (G_OBJECT (self->spin));
  else if (was_pressed && !is_pressed)
    g_object_thaw_notify (G_OBJECT (self->spin));
  return GDK_EVENT_PROPAGATE;
}

static void
fk_number_entry_init (FkNumberEntry *self)
{
  self->denominator = 1;
  self->spin = GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (0, 0, 1));
  g_object_set (self->spin, "numeric", FALSE, "width-chars", 3, "max-width-chars", 5, NULL);
  g_signal_connect_swapped (self->spin, "notify::value", G_CALLBACK (on_value), self);
  g_signal_connect_swapped (self->spin, "output", G_CALLBACK (on_output), self);
  g_signal_connect_swapped (self->spin, "input", G_CALLBACK (on_input), self);
  fk_leave_undo_to_project (GTK_WIDGET (self->spin));

  GtkEventController *events = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (hold_changes_while_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self->spin), events);
  /* The wheel scrolls the form, and must not edit the numbers that pass under the pointer. */
  fk_mute_controllers (GTK_WIDGET (self->spin), GTK_TYPE_EVENT_CONTROLLER_SCROLL);

  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->spin));
}
