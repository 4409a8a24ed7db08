#include "engine/digits.h"

#include "engine/bytes.h"

char *
fk_write_digits (char *at, uint32_t number, int least)
{
  char digits[FK_MOST_DIGITS];
  int count = 0;
  do {
    FkDivision high = fk_divide (number >> 16, 10);
    FkDivision low = fk_divide ((uint32_t) high.remainder << 16 | (uint16_t) number, 10);
    digits[count++] = (char) ('0' + low.remainder);
    number = (uint32_t) high.quotient << 16 | low.quotient;
  } while (number != 0);

  for (int zeros = fk_min (least, FK_MOST_DIGITS) - count; zeros > 0; zeros--)
    *at++ = '0';
  while (count > 0)
    *at++ = digits[--count];
  return at;
}
