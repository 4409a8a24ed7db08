#include "store/example.h"

#include "store/text.h"

#define EXAMPLE_FOLDER "resource:///org/firkin/Firkin/example"

FkDocument *
fk_example_new (GError **error)
{
  g_autoptr (GFile) folder = g_file_new_for_uri (EXAMPLE_FOLDER);
  return fk_text_load (folder, error);
}

GBytes *
fk_example_replay (const FkTarget *target, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_uri (
      target->ticks_per_frame > 1 ? EXAMPLE_FOLDER "/attract-st.replay" : EXAMPLE_FOLDER "/attract.replay");
  return fk_read_file (file, error);
}

gboolean
fk_example_is_replay (GBytes *contents)
{
  for (FkTargetId id = 0; id < FK_N_TARGETS; id++) {
    g_autoptr (GBytes) replay = fk_example_replay (fk_target_get (id), NULL);
    if (replay != NULL && g_bytes_equal (replay, contents))
      return TRUE;
  }
  return FALSE;
}
