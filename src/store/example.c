#include "store/example.h"

#include "store/text.h"

const char *const fk_example_names[] = { "platform", "top-down", "shooter", NULL };

static GFile *
folder_of (FkExample example)
{
  g_autoptr (GFile) examples = g_file_new_for_uri ("resource:///org/firkin/Firkin/examples");
  return g_file_get_child (examples, fk_example_names[example]);
}

FkDocument *
fk_example_new (FkExample example, GError **error)
{
  g_autoptr (GFile) folder = folder_of (example);
  return fk_text_load (folder, error);
}

GBytes *
fk_example_replay (FkExample example, const FkTarget *target, GError **error)
{
  g_autoptr (GFile) folder = folder_of (example);
  g_autofree char *name = g_strconcat (target->name, ".replay", NULL);
  g_autoptr (GFile) file = g_file_get_child (folder, name);
  return fk_read_file (file, error);
}

gboolean
fk_example_is_replay (GBytes *contents)
{
  for (FkExample example = 0; example < FK_N_EXAMPLES; example++)
    for (FkTargetId id = 0; id < FK_N_TARGETS; id++) {
      g_autoptr (GBytes) replay = fk_example_replay (example, fk_target_get (id), NULL);
      if (replay != NULL && g_bytes_equal (replay, contents))
        return TRUE;
    }
  return FALSE;
}
