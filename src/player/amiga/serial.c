/* The serial port, on which a replay talks to whoever is watching. */
#include "player/amiga/hardware.h"
#include "player/system.h"

enum {
  PERIOD_115200_BAUD = 30,
  STOP_BIT = 0x0100,
  HAS_RECEIVED = 0x4000,
  CAN_SEND = 0x2000,
  LEFT_BUTTON = 0x40
};

/* A byte takes more than a raster line, but FS-UAE takes each at once and queues an event for its end. Ten of
 * those fill the queue, and it then drops interrupts. */
static void
write_byte (char byte)
{
  uint16_t line = fk_amiga_beam_line ();
  while (fk_amiga_beam_line () == line || !(FK_CHIP (SERDATR) & CAN_SEND))
    continue;
  FK_CHIP (SERDAT) = STOP_BIT | (uint8_t) byte;
}

static void
write_text (const char *text)
{
  FK_CHIP (SERPER) = PERIOD_115200_BAUD;
  while (*text != '\0')
    write_byte (*text++);
}

void
fk_amiga_serial_write_line (const char *start, const char *rest)
{
  write_text (start);
  write_text (rest);
  write_byte ('\n');
}

/* With nobody on the line, the mouse button goes on instead. */
void
fk_system_announce_shot (const char *name, uint32_t number)
{
  FK_CHIP (INTREQ) = FK_INTERRUPT_RECEIVED;
  fk_amiga_serial_write_line ("@SHOT ", name);
  while (!(FK_CHIP (SERDATR) & HAS_RECEIVED) && FK_CIA_A (FK_CIA_PORT) & LEFT_BUTTON)
    continue;
  FK_CHIP (INTREQ) = FK_INTERRUPT_RECEIVED;
}

void
fk_amiga_report_fault (uint32_t address)
{
  _Alignas(2) char digits[9] = { 0 }; /* since GCC clears it as longs */
  for (int place = 7; place >= 0; place--, address >>= 4)
    digits[place] = "0123456789abcdef"[address & 15];
  fk_amiga_serial_write_line ("@FAULT ", digits);
  for (;;)
    FK_CHIP (COLOR00) = fk_amiga_beam_line () & 16 ? 0xf00 : 0;
}
