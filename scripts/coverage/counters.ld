/* Gives gcov's counters pages of their own, so that counters.c can map a file over them. */
SECTIONS {
  .counters (NOLOAD) : ALIGN(65536) {
    countersStart = .;
    *(.bss.__gcov0.*)
    . = ALIGN(65536);
    countersEnd = .;
  }
} INSERT BEFORE .bss;
