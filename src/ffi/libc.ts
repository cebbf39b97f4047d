import koffi from 'koffi';

// Scotch recurses deeply. With less stack than a C program has, we would see overflows that its users never do.
koffi.config({ ...koffi.config(), sync_stack_size: 8 * 1024 * 1024 });

export const libc = koffi.load('libc.so.6');

/** The functions that a C program would get, which are the sanitizer's where it has replaced the C library's. */
export const wholeProcess = koffi.load(null);

export const isSanitized = hasSymbol('__asan_init');

const PR_SET_PDEATHSIG = 1;
const PR_SET_DUMPABLE = 4;
const SIGKILL = 9;
const RLIMIT_DATA = 2;
const RLIMIT_CORE = 4;
const PROT_READ_WRITE = 3;
const MAP_SHARED = 1;

const prctl = libc.func('int prctl(int, long, long, long, long)');
const setrlimit = libc.func('int setrlimit(int, void *)');
const getrlimit = libc.func('int getrlimit(int, void *)');
const getpid = libc.func('int getpid()');

/** Makes this process safe to lose: it leaves no core file, and cannot outlive its parent. Gives its id. */
export function makeDisposable(): number {
  prctl(PR_SET_PDEATHSIG, SIGKILL, 0, 0, 0);
  prctl(PR_SET_DUMPABLE, 0, 0, 0, 0);
  setrlimit(RLIMIT_CORE, new BigUint64Array([0n, 0n]));
  return getpid();
}

/** Poisoning touches every byte of an allocation, so a garbage size would take seconds, or exhaust the machine. */
export function limitMemory(bytes: number): void {
  // AddressSanitizer has reserved terabytes, which count against any limit.
  if (isSanitized) return;
  const limits = new BigUint64Array(2);
  getrlimit(RLIMIT_DATA, limits);
  limits[0] = BigInt(bytes) < limits[1]! ? BigInt(bytes) : limits[1]!;
  setrlimit(RLIMIT_DATA, limits);
}

/** An open file as memory: a store into it costs nothing, and the supervisor can read it after a crash. */
export function mapFile(descriptor: number, cells: number): Int32Array {
  const mmap = libc.func('intptr_t mmap(void *, size_t, int, int, int, long)');
  const address = BigInt(mmap(null, 4 * cells, PROT_READ_WRITE, MAP_SHARED, descriptor, 0));
  if (address === -1n) throw new Error(`cannot map the progress note (errno ${koffi.errno()})`);
  return new Int32Array(koffi.view(address, 4 * cells));
}

function hasSymbol(name: string): boolean {
  try {
    wholeProcess.func(name, 'void', []);
    return true;
  } catch {
    return false;
  }
}
