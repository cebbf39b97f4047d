/** For every process in which Scotch runs. */
export const SCOTCH_ENVIRONMENT = {
  // It opens no connection, and reading certificates would triple the time that Node takes to start.
  NODE_EXTRA_CA_CERTS: undefined,
  SCOTCH_PTHREAD_NUMBER: '1',
  SCOTCH_DETERMINISTIC: undefined,
  SCOTCH_RANDOM_FIXED_SEED: undefined,
  // Fresh heap reads 0x55 and freed heap 0xaa. glibc's per-thread cache would hand blocks out unpoisoned.
  MALLOC_PERTURB_: '170',
  GLIBC_TUNABLES: 'glibc.malloc.tcache_count=0',
};

/** The allocator poisons memory and returns null as glibc's does in other workers. The supervisor symbolises stacks. */
export const SANITIZER_ENVIRONMENT = {
  ASAN_OPTIONS: [
    'detect_leaks=0:symbolize=0:print_legend=0:handle_segv=2:handle_sigfpe=2:handle_sigbus=2:quarantine_size_mb=16',
    'allocator_may_return_null=1:max_allocation_size_mb=2048:malloc_fill_byte=85:max_malloc_fill_size=1048576',
    // These checks would report Node's own code.
    'alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_stack_use_after_return=0',
  ].join(':'),
  UBSAN_OPTIONS: 'print_stacktrace=1:symbolize=0',
  LSAN_OPTIONS: undefined,
};
