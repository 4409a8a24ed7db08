/* How a test's game talks to the harness: lines go out, and Machine.send() brings a byte in. */
#pragma once

#include <stdint.h>

#define LINK_WORD(address) (*(volatile uint16_t *) (address))

#ifdef IS_AMIGA

void fk_amiga_serial_write_line (const char *start, const char *rest);

static inline void
link_write_line (const char *line)
{
  fk_amiga_serial_write_line ("", line);
}

static inline char
link_receive (void)
{
  enum { SERDATR = 0xdff018, HAS_RECEIVED = 0x4000, INTREQ = 0xdff09c, RECEIVED = 0x0800 };
  uint16_t data = LINK_WORD (SERDATR);
  if (!(data & HAS_RECEIVED))
    return 0;
  LINK_WORD (INTREQ) = RECEIVED;
  return (char) data;
}

#else

void fk_atari_print (const char *text);

static inline void
link_write_line (const char *line)
{
  fk_atari_print (line);
  fk_atari_print ("\r\n");
}

/* The mailbox is an unused vector, which TOS has filled with an address. */
static inline char
link_receive (void)
{
  enum { MAILBOX = 0x3f4 };
  uint16_t data = LINK_WORD (MAILBOX);
  if (data != 0)
    LINK_WORD (MAILBOX) = 0;
  return data < 0x80 ? (char) data : 0;
}

#endif

/* Writes "@", the letter, and the numbers in hexadecimal. */
static inline void
link_report (char letter, const uint32_t *numbers, unsigned count)
{
  char line[160] = { '@', letter };
  char *at = line + 2;
  for (unsigned i = 0; i < count; i++) {
    *at++ = ' ';
    for (int shift = 28; shift >= 0; shift -= 4)
      if (numbers[i] >> shift != 0 || shift == 0)
        *at++ = "0123456789abcdef"[numbers[i] >> shift & 15];
  }
  link_write_line (line);
}

#define LINK_REPORT(letter, ...) \
  link_report (letter, (const uint32_t[]){ __VA_ARGS__ }, \
               sizeof (uint32_t[]){ __VA_ARGS__ } / sizeof (uint32_t))
