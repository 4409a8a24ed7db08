/* Packs and video memory are big-endian everywhere. Their fields are wrapped, so that a forgotten
 * conversion does not compile; on the 68000 the conversions cost nothing.
 *
 * The 68000 multiplies and divides by 16 bits only, and Firkin's own players link no helper for more. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
  uint16_t stored;
} FkBe16;

/* Aligned to two bytes only, as on the 68000. */
typedef struct __attribute__ ((packed, aligned (2))) {
  uint32_t stored;
} FkBe32;

#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define FK_SWAP16(value) (value)
#define FK_SWAP32(value) (value)
#else
#define FK_SWAP16 __builtin_bswap16
#define FK_SWAP32 __builtin_bswap32
#endif

/* Kept out of line, so that the usual case does not pay for its registers. */
#define FK_COLD __attribute__ ((noinline))
/* Runs once in a while, so it is compiled for size. */
#define FK_RARE __attribute__ ((noinline, cold))
#define FK_CALLED_FROM_ASSEMBLER __attribute__ ((noinline, used))
#define FK_INLINE static inline __attribute__ ((always_inline))

FK_INLINE uint16_t
fk_u16 (FkBe16 field)
{
  return FK_SWAP16 (field.stored);
}

FK_INLINE int16_t
fk_s16 (FkBe16 field)
{
  return (int16_t) fk_u16 (field);
}

FK_INLINE uint32_t
fk_u32 (FkBe32 field)
{
  return FK_SWAP32 (field.stored);
}

FK_INLINE int32_t
fk_s32 (FkBe32 field)
{
  return (int32_t) fk_u32 (field);
}

FK_INLINE FkBe16
fk_be16 (uint32_t value)
{
  return (FkBe16){ FK_SWAP16 ((uint16_t) value) };
}

FK_INLINE FkBe32
fk_be32 (uint32_t value)
{
  return (FkBe32){ FK_SWAP32 (value) };
}

FK_INLINE uint32_t
fk_multiply (uint16_t a, uint16_t b)
{
#ifdef __m68k__
  uint32_t product;
  __asm__("mulu.w %2,%0" : "=d"(product) : "0"(a), "dmi"(b) : "cc");
  return product;
#else
  return (uint32_t) a * b;
#endif
}

FK_INLINE uint32_t
fk_rotate_left (uint32_t value, unsigned bits)
{
  return value << bits | value >> (32 - bits);
}

typedef struct {
  uint16_t remainder, quotient;
} FkDivision;

/* The quotient must fit 16 bits. */
FK_INLINE FkDivision
fk_divide (uint32_t dividend, uint16_t divisor)
{
#ifdef __m68k__
  __asm__("divu.w %1,%0" : "+d"(dividend) : "dmi"(divisor) : "cc");
  return (FkDivision){ (uint16_t) (dividend >> 16), (uint16_t) dividend };
#else
  return (FkDivision){ (uint16_t) (dividend % divisor), (uint16_t) (dividend / divisor) };
#endif
}

/* Slow, but for any divisor below 2^31. Leaves the quotient in `number`, and returns the remainder. */
static inline uint32_t
fk_divide_long (uint32_t *number, uint32_t divisor)
{
  uint32_t remainder = 0;
  for (int bit = 0; bit < 32; bit++) {
    remainder = remainder << 1 | *number >> 31;
    *number <<= 1;
    if (remainder >= divisor) {
      remainder -= divisor;
      *number |= 1;
    }
  }
  return remainder;
}

static inline uint32_t
fk_remainder (uint32_t dividend, uint32_t divisor)
{
  return fk_divide_long (&dividend, divisor);
}

FK_INLINE int
fk_min (int a, int b)
{
  return a < b ? a : b;
}

FK_INLINE int
fk_max (int a, int b)
{
  return a > b ? a : b;
}

FK_INLINE int
fk_clamp (int value, int least, int most)
{
  return fk_max (least, fk_min (value, most));
}

FK_INLINE int
fk_abs (int value)
{
  return value < 0 ? -value : value;
}
