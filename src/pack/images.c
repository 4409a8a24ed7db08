#include <string.h>

#include "pack/packer.h"

/* The product gathers that bit of each of eight bytes in its top byte, the first byte's highest. */
static guint
plane_of_eight (const guint8 *pixels, int plane)
{
  guint64 bytes = 0;
  memcpy (&bytes, pixels, sizeof bytes);
  return (guint) ((GUINT64_FROM_LE (bytes) >> plane & 0x0101010101010101U) * 0x8040201008040201U >> 56);
}

FkBe16
fk_pack_plane (const guint8 *pixels, int plane)
{
  return fk_be16 (plane_of_eight (pixels, plane) << 8 | plane_of_eight (pixels + 8, plane));
}

static gboolean
row_is_clear (const FkPicture *picture, int y)
{
  for (int x = 0; x < picture->width; x++)
    if (FK_PIXEL_AT (picture, x, y) != FK_CLEAR)
      return FALSE;
  return TRUE;
}

static void
add_row (GByteArray *graphics, const FkPicture *picture, int y, gboolean is_mask, int n_planes)
{
  guint8 values[FK_MAX_IMAGE_WORDS * FK_TILE_SIZE] = { 0 };
  for (int x = 0; x < picture->width; x++)
    if (FK_PIXEL_AT (picture, x, y) != FK_CLEAR)
      values[x] = is_mask ? G_MAXUINT8 : (guint8) FK_PIXEL_AT (picture, x, y);

  for (int plane = 0; plane < n_planes; plane++)
    for (int x = 0; x < picture->width; x += FK_TILE_SIZE) {
      FkBe16 word = fk_pack_plane (values + x, plane);
      g_byte_array_append (graphics, (const guint8 *) &word, sizeof word);
    }
}

guint
fk_pack_image (FkBankWriter *bank, const FkPicture *picture, FkArea part, FkPoint origin)
{
  g_autoptr (FkPicture) piece = fk_picture_crop (picture, part);
  int top = 0;
  int bottom = piece->height;
  while (top < bottom && row_is_clear (piece, top))
    top++;
  while (top < bottom && row_is_clear (piece, bottom - 1))
    bottom--;
  if (top == bottom)
    return 0;

  guint start = bank->graphics->len;
  FkPackImage image = {
    fk_be32 (start),
    fk_be16 ((guint) (origin.x + part.x)),
    fk_be16 ((guint) (origin.y + part.y + top)),
    fk_be16 ((guint) piece->width / FK_TILE_SIZE),
    fk_be16 ((guint) (bottom - top)),
  };
  g_array_append_val (bank->images, image);

  int mask_planes = fk_target_mask_planes (bank->packer->options->target, bank->fit->planes);
  for (int y = top; y < bottom; y++)
    add_row (bank->graphics, piece, y, FALSE, bank->fit->planes);
  for (int y = top; y < bottom; y++)
    add_row (bank->graphics, piece, y, TRUE, mask_planes);
  return bank->graphics->len - start;
}
