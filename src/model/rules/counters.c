#include "model/rules/counters.h"

#include <glib/gi18n.h>

#include "base/report.h"
#include "model/art/edit.h"
#include "model/rules/rules.h"

static const char *const standard_names[FK_N_STANDARD_COUNTERS] = { "score", "energy", "lives", "keys" };

static gboolean
is_called (const char *name, const char *other)
{
  return g_ascii_strcasecmp (name, other) == 0;
}

int
fk_counter_find_standard (const char *name)
{
  for (int i = 0; i < FK_N_STANDARD_COUNTERS; i++)
    if (is_called (name, standard_names[i]))
      return i;
  return -1;
}

/* Its place in the project's list, or the list's length. */
static guint
find_listed (const FkProject *project, const char *name)
{
  guint at = 0;
  while (at < project->counters->len
         && !is_called (g_array_index (project->counters, FkCounter, at).name, name))
    at++;
  return at;
}

int
fk_counter_find (FkDocument *document, const char *name)
{
  const GArray *listed = fk_document_project (document)->counters;
  int next = FK_N_STANDARD_COUNTERS;
  for (guint i = 0; i < listed->len; i++) {
    const char *own = g_array_index (listed, FkCounter, i).name;
    if (fk_counter_find_standard (own) < 0 && is_called (own, name))
      return next;
    next += fk_counter_find_standard (own) < 0;
  }
  return fk_counter_find_standard (name);
}

static void
inherit (int *field, int usual)
{
  if (*field == FK_INHERIT)
    *field = usual;
}

static int
count_digits (int number)
{
  int digits = 1;
  while ((number /= 10) > 0)
    digits++;
  return digits;
}

static int
usual_digits (const FkCounter *counter, guint index)
{
  if (counter->shown == FK_SHOWN_GAUGE)
    return MIN ((counter->most + 1) / 2, FK_MAX_GAUGE_LENGTH);
  if (index == FK_COUNTER_SCORE || counter->most != FK_USUAL_MOST)
    return count_digits (counter->most);
  return MAX (count_digits (counter->start), index < FK_N_STANDARD_COUNTERS ? 1 : 2);
}

static void
fill_in (FkCounter *counter, guint index)
{
  gboolean is_energy = index == FK_COUNTER_ENERGY;
  inherit (&counter->lasts, is_energy ? FK_LASTS_LEVEL : FK_LASTS_GAME);
  inherit (&counter->start, !is_energy ? 0 : counter->most != FK_INHERIT ? counter->most : FK_USUAL_ENERGY);
  gboolean is_number = index == FK_COUNTER_SCORE || (index == FK_COUNTER_LIVES && counter->start > 0);
  inherit (&counter->shown, is_energy ? FK_SHOWN_GAUGE : is_number ? FK_SHOWN_NUMBER : FK_SHOWN_NO);

  int full_gauge = counter->start > 0 ? counter->start : FK_USUAL_ENERGY;
  inherit (&counter->most,
           is_energy || counter->shown == FK_SHOWN_GAUGE ? full_gauge : MAX (FK_USUAL_MOST, counter->start));
  /* A hero without energy would die in every tick. */
  counter->most = MAX (counter->most, 1);
  counter->start = CLAMP (counter->start, is_energy, counter->most);
  inherit (&counter->digits, usual_digits (counter, index));
  counter->digits = MAX (counter->digits, 1);
}

/* A space after the last counter before it that is shown on its line. */
static int
next_column (const FkCounters *counters, guint index)
{
  for (guint i = index; i-- > 0;) {
    const FkCounter *before = &counters->all[i];
    if (before->shown != FK_SHOWN_NO && before->y == counters->all[index].y) {
      g_autofree char *label = fk_text_for_font (before->label);
      int next = before->column + (int) strlen (label) + before->digits + 1;
      return index == FK_COUNTER_ENERGY ? MAX (next, FK_GAUGE_COLUMN) : next;
    }
  }
  return 0;
}

static FkCounter
usual_counter (const char *name)
{
  return (FkCounter){ .name = (char *) name,
                      .lasts = FK_INHERIT,
                      .start = FK_INHERIT,
                      .most = FK_INHERIT,
                      .shown = FK_INHERIT,
                      .label = (char *) "",
                      .digits = FK_INHERIT,
                      .column = FK_INHERIT };
}

static FkCounters
list_counters (FkDocument *document)
{
  FkCounters counters = { FK_N_STANDARD_COUNTERS };
  for (int i = 0; i < FK_N_STANDARD_COUNTERS; i++)
    counters.all[i] = usual_counter (standard_names[i]);

  const GArray *listed = fk_document_project (document)->counters;
  for (guint i = 0; i < listed->len; i++) {
    const FkCounter *counter = fk_list_item (listed, i);
    int standard = fk_counter_find_standard (counter->name);
    counters.all[standard >= 0 ? (guint) standard : counters.n++] = *counter;
  }
  return counters;
}

FkCounter
fk_counter_as_listed (FkDocument *document, guint index)
{
  return list_counters (document).all[index];
}

FkCounters
fk_counters_of (FkDocument *document)
{
  FkCounters counters = list_counters (document);
  for (guint i = 0; i < counters.n; i++) {
    fill_in (&counters.all[i], i);
    inherit (&counters.all[i].column, next_column (&counters, i));
  }
  return counters;
}

gboolean
fk_counters_check (const FkProject *project, GError **error)
{
  guint count = FK_N_STANDARD_COUNTERS;
  for (guint i = 0; i < project->counters->len; i++) {
    const char *name = g_array_index (project->counters, FkCounter, i).name;
    if (*name == '\0')
      return fk_fail (error, FK_ERROR_INVALID, _ ("A counter needs a name."));
    if (find_listed (project, name) != i)
      return fk_fail (error, FK_ERROR_INVALID, _ ("Two counters are called \"%s\". Choose another name."),
                      name);
    if (fk_counter_find_standard (name) < 0 && ++count > FK_MAX_COUNTERS)
      return fk_fail (error, FK_ERROR_LIMIT,
                      _ ("A project holds %d counters, with score, energy, lives and keys. Remove one."),
                      FK_MAX_COUNTERS);
  }
  return TRUE;
}

typedef struct {
  const char *from, *to;
} Renaming;

static void
rename_one (char **name, const Renaming *renaming)
{
  if (is_called (*name, renaming->from))
    fk_set_text (name, renaming->to);
}

static void
rename_in_rule (FkRule *rule, gconstpointer renaming)
{
  rename_one (&rule->counter, renaming);
  for (guint i = 0; i < rule->conditions->len; i++)
    rename_one (&g_array_index (rule->conditions, FkCondition, i).counter, renaming);
  for (guint i = 0; i < rule->actions->len; i++)
    rename_one (&g_array_index (rule->actions, FkAction, i).counter, renaming);
}

gboolean
fk_counters_set (FkDocument *document, const char *old_name, const FkCounter *counter, GError **error)
{
  g_autoptr (FkProject) project = fk_record_copy (fk_document_project (document));
  g_autofree char *from = g_strdup (old_name);
  guint index = from != NULL ? find_listed (project, from) : project->counters->len;
  FkCounter *listed = fk_list_set (project->counters, &fk_counter_schema, index, counter);
  g_strstrip (listed->name);
  if (!fk_counters_check (project, error))
    return FALSE;

  fk_document_begin (document, from != NULL ? _ ("Edit Counter") : _ ("Add Counter"));
  if (from != NULL && !g_str_equal (from, listed->name))
    fk_rules_edit_all (document, rename_in_rule, &(Renaming){ from, listed->name });
  fk_document_replace (document, g_steal_pointer (&project));
  fk_document_commit (document);
  return TRUE;
}

gboolean
fk_counters_add (FkDocument *document, GError **error)
{
  g_autofree char *name = g_strdup ("counter");
  for (int number = 2; fk_counter_find (document, name) >= 0; number++) {
    g_free (name);
    name = g_strdup_printf ("counter %d", number);
  }
  FkCounter counter = usual_counter (name);
  return fk_counters_set (document, NULL, &counter, error);
}

void
fk_counters_remove (FkDocument *document, const char *name)
{
  FkProject *project = fk_record_copy (fk_document_project (document));
  guint index = find_listed (project, name);
  if (index < project->counters->len)
    fk_list_remove (project->counters, &fk_counter_schema, index);
  fk_edit_replace (document, _ ("Remove Counter"), project);
}
