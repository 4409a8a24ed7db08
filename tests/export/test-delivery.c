/* What the exporter refuses, leaving nothing behind. */
#include "export/export.h"
#include "support/support.h"

typedef struct {
  FkDocument *document;
  FkPreset *preset;
  GFile *folder;
  FkId cave;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->document = test_document_new ();
  test_add_tile (fixture->document, 1, 0);
  test_add_layer (fixture->document, test_add_level (fixture->document, "Hill", 20, 16), "1");
  fixture->cave = test_add_level (fixture->document, "Cave", 20, 16);
  fixture->folder = test_scratch_file ("out");
  fixture->preset = fk_record_new (FK_KIND_PRESET);
  fixture->preset->format = FK_FORMAT_RAW;
  fk_set_text (&fixture->preset->output, g_file_peek_path (fixture->folder));
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_object_unref (fixture->document);
  g_object_unref (fixture->folder);
  fk_record_unref (fixture->preset);
}

static void
assert_refused (Fixture *fixture, FkExport job, const char *message)
{
  g_autoptr (GError) error = NULL;
  job.document = fixture->document;
  job.preset = fixture->preset;
  g_assert_false (fk_export (&job, &error));
  test_assert_error_says (error, message);
  g_assert_false (g_file_query_exists (fixture->folder, NULL));
}

static void
cancel_half_way (double fraction, gpointer cancellable)
{
  if (fraction >= 0.5)
    g_cancellable_cancel (cancellable);
}

static void
a_cancelled_export_writes_nothing (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  assert_refused (
      fixture,
      (FkExport){ .cancellable = cancellable, .progress = cancel_half_way, .progress_data = cancellable },
      "cancelled");
}

static void
a_value_past_its_word_names_level_and_cell (Fixture *fixture, gconstpointer data)
{
  FkObjectType *type = fk_record_new (FK_KIND_OBJECT_TYPE);
  fk_set_text (&type->name, "bat");
  FkParameter *speed = fk_list_append (type->parameters, &fk_parameter_schema);
  fk_set_text (&speed->name, "speed");
  speed->max = speed->value = 70000;
  test_add_placement (fixture->document, fixture->cave, fk_document_add (fixture->document, type), 50, 33);
  assert_refused (fixture, (FkExport){ NULL }, "\"Cave\", cell 3,2: error: Object \"bat\" has 70000");
}

static void
a_position_past_its_word_is_refused (Fixture *fixture, gconstpointer data)
{
  test_add_placement (fixture->document, fixture->cave, test_add_type (fixture->document, "door", 0), -1,
                      32768);
  assert_refused (fixture, (FkExport){ NULL }, "at cell -1,2048 has y = 32768");
}

static void
a_preset_whose_level_is_gone_is_refused (Fixture *fixture, gconstpointer data)
{
  fixture->preset->level = fixture->cave;
  fk_document_remove (fixture->document, fk_document_find (fixture->document, FK_KIND_LEVEL, fixture->cave));
  assert_refused (fixture, (FkExport){ NULL }, "has been deleted");
}

#define ADD(path, test) g_test_add ("/delivery/" path, Fixture, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD ("a-cancelled-export-writes-nothing", a_cancelled_export_writes_nothing);
  ADD ("a-value-past-its-word-names-level-and-cell", a_value_past_its_word_names_level_and_cell);
  ADD ("a-position-past-its-word-is-refused", a_position_past_its_word_is_refused);
  ADD ("a-preset-whose-level-is-gone-is-refused", a_preset_whose_level_is_gone_is_refused);
  return g_test_run ();
}
