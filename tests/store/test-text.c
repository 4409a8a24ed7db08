#include "store/sample.h"
#include "store/text.h"

#define OPENING "firkin 1\npalette 1\nobject_type 1\nlevel 1 width=2 height=2 palette=1\n"

static FkDocument *
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  FkDocument *document = fk_text_parse (text, NULL, &error);
  g_assert_no_error (error);
  return document;
}

static void
test_canonical_layout (void)
{
  static const char canonical[] =
      "firkin 2\n\n"
      "project\n  name=\"A \\\"B\\\"\"\n\n"
      "next level 9\n\n"
      "palette 1\n  colours=[\n    #000000 #ff8800\n  ]\n  cycles last=1 reversed=yes\n\n"
      "sprite 1\n  frames y=2\n    picture 3x2\n      .0z\n      9a.\n\n"
      "object_type 1\n  motion=walker\n\n"
      "level 1\n  width=2\n  palette=1\n\n"
      "layer 1 name=\"Ground\"\n  grid 2x1\n\n      0:\n\n"
      "placement 1 type=1 x=-4\n  path x=32\n";
  g_autoptr (FkDocument) document = parse (canonical);
  g_autofree char *printed = fk_text_print (document, NULL);
  g_assert_cmpstr (printed, ==, canonical);

  const FkSprite *sprite = fk_document_find (document, FK_KIND_SPRITE, 1);
  static const FkPixel pixels[] = { FK_CLEAR, 0, 35, 9, 10, FK_CLEAR };
  g_assert_cmpmem (g_array_index (sprite->frames, FkFrame, 0).picture->pixels, sizeof pixels, pixels,
                   sizeof pixels);
}

static void
test_rows (void)
{
  g_autoptr (FkDocument) document = sample_new ();
  g_autofree char *text = fk_text_print (document, NULL);
  g_assert_nonnull (strstr (text, "\n      0:   5   .   6 6xyd\n\n      1:\n\n      2:   .   6   6   5\n"));
}

static void
test_left_out (void)
{
  g_autoptr (FkDocument) document = parse (OPENING "layer\nplacement type=1\nplacement 1 type=1 x=5\n");
  const FkLayer *layer = fk_document_find (document, FK_KIND_LAYER, 1);
  g_assert_cmpint (layer->priority, ==, 12);
  g_assert_cmpint (layer->grid->width, ==, 2);

  const FkPlacement *unnumbered = fk_document_list (document, FK_KIND_PLACEMENT, 1)->pdata[0];
  g_assert_cmpuint (unnumbered->record.id, ==, 2);
  g_assert_cmpint (unnumbered->plotter, ==, FK_INHERIT);
}

static void
test_free_typing (void)
{
  g_autoptr (FkDocument) tidy =
      parse ("firkin 1\npalette 1 colours=[#00aaff #000010]\nsheet 1 path=\"art\\\\new.png\"\n"
             "object_type 1 casts_shadow=yes motion=hero priority=10\n");
  g_autoptr (FkDocument) free_hand =
      parse ("# My game\n\nFirkin 1 # format\n\tObject_Type 1\ncasts_shadow = TRUE, motion = \"Hero\"\n"
             "  # a note\n priority=0xA\npalette 1 colours=[ # sky\n#00AAFF, # ink\n $10\n]\n"
             "sheet 1 path=\"art\\new.png\"");
  g_assert_true (fk_document_equal (tidy, free_hand));
}

typedef struct {
  const char *name, *line_end, *charset, *mark;
} Variation;

static const Variation variations[] = {
  { "crlf", "\r\n", "UTF-8", "" },
  { "cr", "\r", "UTF-8", "" },
  { "trailing-blanks", " \t \n", "UTF-8", "" },
  { "a-byte-order-mark", "\r\n", "UTF-8", "\xef\xbb\xbf" },
  { "utf-16le", "\r\n", "UTF-16LE", "\xef\xbb\xbf" },
  { "utf-16be", "\n", "UTF-16BE", "\xef\xbb\xbf" },
};

static void
test_variation (gconstpointer data)
{
  const Variation *variation = data;
  g_autoptr (FkDocument) document = sample_new ();
  test_add_level (document, "Drachenhöhle 🛢", 1, 1);
  g_autofree char *clean = fk_text_print (document, NULL);
  g_autoptr (GString) text = g_string_new (clean);
  g_string_replace (text, "\n", variation->line_end, 0);
  g_string_prepend (text, variation->mark);

  gsize size = 0;
  char *encoded = g_convert (text->str, -1, variation->charset, "UTF-8", NULL, &size, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new_take (encoded, size);
  g_autoptr (GFile) file = test_scratch_file ("all.txt");
  g_autoptr (GError) error = NULL;
  fk_write_file (file, bytes, NULL);
  g_autoptr (FkDocument) loaded = fk_text_load (file, &error);
  g_assert_no_error (error);
  g_assert_true (fk_document_equal (document, loaded));
}

typedef struct {
  const char *name, *text, *message;
} Mistake;

static const Mistake mistakes[] = {
  { "another-text", "Dear Sir\n", "line 1: this is not a project's text form" },
  { "a-newer-format", "\nfirkin 99\n", "line 2: this project is from a newer version" },
  { "an-unknown-record", OPENING "monster 3\n", "line 5: expected a record such as" },
  { "an-unknown-field", OPENING "  widht=3\n",
    "line 5: level 1: there is no field \"widht\" here. The fields are: name" },
  { "a-field-given-twice", OPENING "\r\n\r\n width=3\n", "line 7: level 1: \"width\" is given twice" },
  { "a-number-out-of-range", OPENING "layer priority=16", "\"priority\" must be from 0 to 15, and is 16" },
  { "a-vast-number", OPENING "layer priority=18446744073709551617", "\"priority\" must be from 0 to 15" },
  { "a-fraction", OPENING "placement x=1.5", "expected a whole number, but found \"1.5\"" },
  { "a-decimal-comma", OPENING "placement x=1,5", "expected a field, as name=value, but found \"5\"" },
  { "a-stop-without-a-colour", OPENING "gradients entry=2 lines=[0 9] colours=[#ffffff]",
    "as many \"colours\" as \"lines\", and has 1 and 2" },
  { "a-panel-without-its-colour", OPENING "panel_colours=[#000000]\npanel 2x1\n01", "panel uses colour 1" },
  { "an-empty-panel", OPENING "panel 320x0", "its panel has no pixels" },
  { "an-unknown-choice", OPENING "layer role=front", "Choose one of: background, foreground, guide" },
  { "neither-yes-nor-no", OPENING "layer hidden=maybe", "expected \"yes\" or \"no\", but found \"maybe\"" },
  { "curly-quotes", OPENING "layer name=“Sky”", "straight quotes" },
  { "an-open-quote", OPENING "layer name=\"Sky\nlayer name=\"\"",
    "line 5: layer: a text lacks its closing quote" },
  { "an-open-list", "firkin 1\npalette colours=[#000000\n", "lacks its closing \"]\"" },
  { "a-short-colour", "firkin 1\npalette colours=[#f80]", "expected a colour such as #ff8800" },
  { "a-block-as-a-value", "firkin 1\ntile picture=3", "\"picture\" starts a line of its own" },
  { "a-short-pixel-row", "firkin 1\nsheet\n picture 3x2\n 123\n 12\n",
    "line 5: sheet: expected row 2 of a picture" },
  { "a-missing-pixel-row", "firkin 1\nsheet\n picture 3x2\n 123\n", "expected row 2 of a picture" },
  { "a-vast-picture", "firkin 1\nsheet\n picture 9000x9000\n",
    "line 3: sheet: a picture of 9000x9000 is past" },
  { "a-vast-grid", OPENING "layer\n grid 2049x1\n", "from 1 to 2048 cells each way" },
  { "a-grid-of-another-size", OPENING "layer\n grid 3x2\n", "line 5: layer 1: its grid must be 2x2" },
  { "a-short-row", OPENING "layer\n grid\n 0: .\n",
    "line 7: layer: row 0 is 1 wide, and the grid is 2 wide" },
  { "a-long-row", OPENING "layer\n grid\n 0: . . .\n", "row 0 is 3 wide" },
  { "a-row-outside", OPENING "layer\n grid\n 2: . .\n", "there is no row 2" },
  { "a-row-given-twice", OPENING "layer\n grid\n 1: . .\n 1: . .\n", "line 8: layer: row 1 is given twice" },
  { "a-row-without-its-number", OPENING "layer\n grid\n . .\n", "expected a row's number and a colon" },
  { "a-bad-cell", OPENING "layer\n grid\n 0: . 4z\n", "expected a cell such as 12" },
  { "a-missing-tile", OPENING "layer\n grid\n 1: . 4\n", "line 5: layer 1: cell 1,1 holds tile 4" },
  { "a-missing-type", OPENING "\nplacement type=2\n",
    "line 6: placement 1: \"type\" refers to object_type 2" },
  { "a-layer-before-its-level", "firkin 1\nlayer\n", "line 2: a layer must come after its level" },
  { "one-number-twice", OPENING "object_type 1\n",
    "line 5: object_type 1: there is already one of that number, at line 3" },
  { "two-projects", "firkin 1\nproject\nproject\n", "line 3: project: there is already one" },
  { "a-merge-conflict", OPENING "layer\n grid\n<<<<<<< HEAD\n", "line 7: a merge conflict starts here" },
  { "a-conflict-in-a-picture", "firkin 1\nsheet\n picture 3x1\n<<<<<<< HEAD\n",
    "a merge conflict starts here" },
  { "an-include-from-elsewhere", "firkin 1\ninclude \"../x.txt\"\n", "not a file of the same folder" },
};

static void
test_mistake (gconstpointer data)
{
  const Mistake *mistake = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) folder = test_scratch_file ("text");
  g_assert_null (fk_text_parse (mistake->text, folder, &error));
  test_assert_error_says (error, mistake->message);
}

static void
test_layer_limit (void)
{
  g_autoptr (GString) text = g_string_new (OPENING);
  for (int i = 0; i < FK_MAX_LAYERS; i++)
    g_string_append (text, "layer\n");
  g_object_unref (parse (text->str));

  g_autoptr (GError) error = NULL;
  g_assert_null (fk_text_parse (g_string_append (text, "layer\n")->str, NULL, &error));
  test_assert_error_says (error, "line 4: level 1: the number of \"layers\" is 33, and Firkin's limit is 32");
}

static void
test_errors_in_files (void)
{
  g_autoptr (GFile) folder = test_scratch_file ("text");
  g_autoptr (GFile) top = test_scratch_file ("text/project.txt");
  g_autoptr (GFile) part = test_scratch_file ("text/part.txt");
  test_write_text (top, "firkin 1\ninclude \"part.txt\"\ninclude \"part.txt\"\n");
  static const char *const cases[][2] = {
    { NULL, "part.txt: there is no such file" },
    { "\n\ntile 0\n", "part.txt:3: tile: its number must be from 1" },
    { "palette name=\"H\xf6hle\"", "part.txt: this is not UTF-8 text" },
    { "include \"project.txt\"", "part.txt:1: expected a record" },
    { "", "part.txt: it is included twice" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    if (cases[i][0] != NULL)
      test_write_text (part, cases[i][0]);
    g_assert_null (fk_text_load (folder, &error));
    test_assert_error_says (error, cases[i][1]);
  }
}

static void
test_dump_again (void)
{
  g_autoptr (FkDocument) document = sample_new ();
  g_autoptr (GFile) folder = test_scratch_file ("text");
  g_autoptr (GFile) cave = test_scratch_file ("text/level-1.txt");
  g_autoptr (GFile) notes = test_scratch_file ("text/notes.txt");
  g_autoptr (GFile) presets = test_scratch_file ("text/presets.txt");
  g_autoptr (GFile) top = test_scratch_file ("text/project.txt");
  test_write_text (notes, "# mine");
  test_write_text (top, "firkin 1\ninclude \"notes.txt\"\n");
  sample_dump (document, folder);
  g_assert_true (g_file_query_exists (cave, NULL) && g_file_query_exists (presets, NULL));

  fk_document_remove (document, fk_document_find (document, FK_KIND_LEVEL, 1));
  fk_document_remove (document, fk_document_find (document, FK_KIND_PRESET, 1));
  sample_dump (document, folder);
  g_assert_false (g_file_query_exists (cave, NULL) || g_file_query_exists (presets, NULL));
  g_assert_true (g_file_query_exists (notes, NULL));
  g_autoptr (FkDocument) loaded = fk_text_load (folder, NULL);
  g_assert_true (fk_document_equal (document, loaded));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/has-the-documented-layout", test_canonical_layout);
  g_test_add_func ("/text/has-one-numbered-row-a-line", test_rows);
  g_test_add_func ("/text/fills-in-what-is-left-out", test_left_out);
  g_test_add_func ("/text/reads-free-typing", test_free_typing);
  g_test_add_func ("/text/holds-to-the-limit-on-layers", test_layer_limit);
  g_test_add_func ("/text/errors-name-the-included-file", test_errors_in_files);
  g_test_add_func ("/text/a-second-dump-removes-only-its-own-leftovers", test_dump_again);
  for (gsize i = 0; i < G_N_ELEMENTS (variations); i++) {
    g_autofree char *path = g_strconcat ("/text/reads/", variations[i].name, NULL);
    g_test_add_data_func (path, &variations[i], test_variation);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++) {
    g_autofree char *path = g_strconcat ("/text/explains/", mistakes[i].name, NULL);
    g_test_add_data_func (path, &mistakes[i], test_mistake);
  }
  return g_test_run ();
}
