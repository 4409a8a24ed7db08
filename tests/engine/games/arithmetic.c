/* Multiplies and divides every pair of some numbers, which the test supplies. */
#include "link.h"

extern const uint32_t operands[], n_operands;

int
main (void)
{
  for (const volatile uint32_t *left = operands; left < operands + n_operands; left++)
    for (const volatile uint32_t *right = operands; right < operands + n_operands; right++) {
      uint32_t a = *left, b = *right;
      if (b == 0)
        LINK_REPORT ('A', a, b, a * b);
      else
        LINK_REPORT ('A', a, b, a * b, a / b, a % b, (int32_t) a / (int32_t) b, (int32_t) a % (int32_t) b);
    }
  return 0;
}
