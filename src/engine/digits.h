/* Numbers as decimal text, with the 68000's 16-bit division. */
#pragma once

#include <stdint.h>

enum { FK_MOST_DIGITS = 10 };

/* With zeros in front to make up `least` digits, and no terminator. Returns where they end. */
char *fk_write_digits (char *at, uint32_t number, int least);
