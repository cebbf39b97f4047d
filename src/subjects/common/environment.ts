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
