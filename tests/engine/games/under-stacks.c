/* Checks data that reaches past both of the stacks with which Hatari starts a program that has no ROM.
 * The test supplies the table, whose every item points at itself. */
#include "link.h"

typedef struct {
  uint16_t number;
  const void *self;
} Item;

extern const Item items[], end_of_items[];
static volatile uint8_t zeros[130000];

int
main (void)
{
  uint32_t wrong = 0;
  for (const volatile Item *item = items; item < end_of_items; item++)
    wrong += item->self != item || item->number != 0x1234;
  for (uint32_t i = 0; i < sizeof zeros; i++)
    wrong += zeros[i] != 0;
  LINK_REPORT ('S', wrong, (uint32_t) items, (uint32_t) end_of_items, (uint32_t) zeros,
               (uint32_t) (zeros + sizeof zeros));
  return 0;
}
