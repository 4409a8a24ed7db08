/* make-disk TARGET SIDES               prints the size of the largest program
 * make-disk TARGET SIDES LABEL IN OUT  puts the file IN on the disk OUT */
#include "export/names.h"
#include "program/floppy.h"
#include "support/support.h"

/* Takes `program`. */
static FkFileTree *
files_with (FkFloppy floppy, GBytes *program)
{
  FkFileTree *files = fk_file_tree_new ("", NULL);
  fk_file_tree_add (files, fk_file_tree_new (fk_floppy_program_name (floppy), program));
  return files;
}

static gsize
largest_program (FkFloppy floppy)
{
  gsize size = 0;
  for (gsize step = 1 << 20; step > 0; step /= 2) {
    g_autoptr (FkFileTree) files =
        files_with (floppy, g_bytes_new_take (g_malloc (size + step), size + step));
    size += fk_floppy_holds (floppy, files, NULL) ? step : 0;
  }
  return size;
}

int
main (int argc, char **argv)
{
  FkFloppy floppy = fk_floppy_for (test_target_named (argv[1]), g_str_equal (argv[2], "1"));
  if (argc == 3) {
    g_print ("%" G_GSIZE_FORMAT "\n", largest_program (floppy));
    return 0;
  }

  char *contents = NULL;
  gsize size = 0;
  if (!g_file_get_contents (argv[4], &contents, &size, NULL))
    return 1;
  g_autoptr (FkFileTree) files = files_with (floppy, g_bytes_new_take (contents, size));
  g_autofree char *label = fk_name_for_file (argv[3]);
  g_autoptr (GBytes) disk = fk_floppy_build (floppy, label, files);
  return !g_file_set_contents (argv[5], g_bytes_get_data (disk, NULL), (gssize) g_bytes_get_size (disk),
                               NULL);
}
