/* The file holds Workbench's structures as they lie in memory, one after another. A pointer in it says only
 * whether what it points to follows. */
#include "program/icon.h"

#include <string.h>

#include "engine/bytes.h"

#define NO_POSITION 0x80000000
#define DISK_COPIER "SYS:System/DiskCopy"

enum {
  WIDTH = 48,
  HEIGHT = 20,
  PLANES = 2,

  MAGIC = 0xe310,
  VERSION = 1,
  FOLLOWS = 1,
  GADGET_IS_IMAGE = 0x0004,
  GADGET_FILLS_BACK = 0x0001, /* when selected, what is around the picture keeps its colour */
  GADGET_TELLS_PRESS_AND_RELEASE = 0x0003,
  GADGET_IS_BUTTON = 1,
  DRAWER_WINDOW_FLAGS = 0x0200027f,
  ON_WORKBENCH_SCREEN = 1,
  STACK_SIZE = 4096,
};

typedef struct {
  FkBe32 next;
  FkBe16 left, top, width, height;
  FkBe16 flags, activation, type;
  FkBe32 image, selected_image, text, excluded, special;
  FkBe16 id;
  FkBe32 revision;
} Gadget;

typedef struct {
  FkBe16 magic, version;
  Gadget gadget;
  guint8 kind, padding;
  FkBe32 default_tool, tool_types;
  FkBe32 x, y;
  FkBe32 drawer, tool_window, stack_size;
} DiskObject;

/* The window that a disk opens. */
typedef struct {
  FkBe16 left, top, width, height;
  guint8 detail_pen, block_pen;
  FkBe32 events, flags;
  FkBe32 gadgets, check_mark, title, screen, bitmap;
  FkBe16 least_width, least_height, most_width, most_height;
  FkBe16 screen_type;
  FkBe32 scroll_x, scroll_y;
} Drawer;

typedef struct {
  FkBe16 left, top, width, height, depth;
  FkBe32 pixels;
  guint8 planes_used, other_planes;
  FkBe32 next;
} Image;

G_STATIC_ASSERT (sizeof (DiskObject) == 78 && sizeof (Drawer) == 56 && sizeof (Image) == 20);

/* Workbench's pixels are twice as tall as they are wide. Its four pens are blue, white, black and orange
 * in 1.3, and grey, black, white and blue later. */
static const char pens[] = " o#:";
static const char barrel[HEIGHT][WIDTH + 1] = {
  "               ##################               ", //
  "          #####::::::::::::::::::#####          ", //
  "        ###::::::::::::::::::::::::::###        ", //
  "       ##oo######::::::::::::::######oo##       ", //
  "      ##oooooooo################oooooooo##      ", //
  "     ##::####oooooooooooooooooooooo####::##     ", //
  "    ##:::::#:######################:#:::::##    ", //
  "    ##::::#:::::::#::::::::::#:::::::#::::##    ", //
  "   ##:::::#:::::::#::::::::::#:::::::#:::::##   ", //
  "   ##:::::#:::::::#:::####:::#:::::::#:::::##   ", //
  "   ##:::::#:::::::#:::####:::#:::::::#:::::##   ", //
  "   ##:::::#:::::::#::::::::::#:::::::#:::::##   ", //
  "    ####::#:::::::#::::::::::#:::::::#::####    ", //
  "    ##oo#######:::#::::::::::#:::#######oo##    ", //
  "     ##oooooooo##################oooooooo##     ", //
  "      ######oooooooooooooooooooooooo######      ", //
  "       ##:::########################:::##       ", //
  "        ###::#:::::#::::::::#:::::#::###        ", //
  "          ######:::#::::::::#:::######          ", //
  "                ################                ", //
};

static void
append_object (GByteArray *file, FkIconKind kind)
{
  DiskObject object = {
    .magic = fk_be16 (MAGIC),
    .version = fk_be16 (VERSION),
    .gadget = { .width = fk_be16 (WIDTH),
                .height = fk_be16 (HEIGHT + 1), /* which parts the picture from its name */
                .flags = fk_be16 (GADGET_IS_IMAGE | GADGET_FILLS_BACK),
                .activation = fk_be16 (GADGET_TELLS_PRESS_AND_RELEASE),
                .type = fk_be16 (GADGET_IS_BUTTON),
                .image = fk_be32 (FOLLOWS) },
    .kind = (guint8) kind,
    .x = fk_be32 (NO_POSITION),
    .y = fk_be32 (NO_POSITION),
  };
  if (kind == FK_ICON_DISK)
    object.drawer = object.default_tool = fk_be32 (FOLLOWS);
  else
    object.stack_size = fk_be32 (STACK_SIZE);
  g_byte_array_append (file, (const guint8 *) &object, sizeof object);
}

static void
append_drawer (GByteArray *file)
{
  Drawer drawer = {
    .left = fk_be16 (60),
    .top = fk_be16 (40),
    .width = fk_be16 (260),
    .height = fk_be16 (80),
    .detail_pen = G_MAXUINT8, /* the screen's own */
    .block_pen = G_MAXUINT8,
    .flags = fk_be32 (DRAWER_WINDOW_FLAGS),
    .least_width = fk_be16 (90),
    .least_height = fk_be16 (40),
    .most_width = fk_be16 (G_MAXUINT16),
    .most_height = fk_be16 (G_MAXUINT16),
    .screen_type = fk_be16 (ON_WORKBENCH_SCREEN),
  };
  g_byte_array_append (file, (const guint8 *) &drawer, sizeof drawer);
}

static void
append_image (GByteArray *file)
{
  Image image = { .width = fk_be16 (WIDTH),
                  .height = fk_be16 (HEIGHT),
                  .depth = fk_be16 (PLANES),
                  .pixels = fk_be32 (FOLLOWS),
                  .planes_used = (1 << PLANES) - 1 };
  guint8 bits[PLANES][HEIGHT][WIDTH / 8] = { 0 };
  for (int plane = 0; plane < PLANES; plane++)
    for (int y = 0; y < HEIGHT; y++)
      for (int x = 0; x < WIDTH; x++)
        if ((strchr (pens, barrel[y][x]) - pens) >> plane & 1)
          bits[plane][y][x / 8] |= (guint8) (0x80 >> x % 8);
  g_byte_array_append (file, (const guint8 *) &image, sizeof image);
  g_byte_array_append (file, (const guint8 *) bits, sizeof bits);
}

static void
append_text (GByteArray *file, const char *text)
{
  FkBe32 size = fk_be32 ((guint32) strlen (text) + 1);
  g_byte_array_append (file, (const guint8 *) &size, sizeof size);
  g_byte_array_append (file, (const guint8 *) text, fk_u32 (size));
}

GBytes *
fk_icon_build (FkIconKind kind)
{
  GByteArray *file = g_byte_array_new ();
  append_object (file, kind);
  if (kind == FK_ICON_DISK)
    append_drawer (file);
  append_image (file);
  if (kind == FK_ICON_DISK)
    append_text (file, DISK_COPIER);
  return g_byte_array_free_to_bytes (file);
}
