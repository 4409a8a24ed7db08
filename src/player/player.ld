/* Four segments, 16 MB apart so that an address tells which it is in. The exporter puts them where the
 * machine wants them, and fills the last. program/elf.h has their numbers. */
ENTRY(_start)
SECTIONS {
  .text 0 : {
    KEEP(*(.entry))
    /* A 68020's cache holds 256 bytes, each in one place, so the objects' loop lies between its usual callees. */
    *(.text.tick_flyer*) *(.text.tick_beside_restorer) *(.text.tick_walker*)
    *(.text*) *(.rodata*) *(.data*) . = ALIGN(4);
  }
  .chip 0x1000000 : { *(.chip*) . = ALIGN(4); }
  .bss 0x2000000 : { *(.bss*) *(COMMON) . = ALIGN(4); }
  .payload 0x3000000 (NOLOAD) : { fk_payload = .; . += 4; }
  /DISCARD/ : { *(.comment) *(.note*) *(.eh_frame*) }
}
