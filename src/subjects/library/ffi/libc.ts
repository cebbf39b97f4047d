import { getSystemErrorName } from 'node:util';
import koffi, { type LibraryHandle } from 'koffi';
import { ranOutOf } from '../../../support/machine-error.ts';

// Scotch recurses deeply. With less stack than a C program has, we would see overflows that its users never do.
koffi.config({ ...koffi.config(), sync_stack_size: 8 * 1024 * 1024 });

export const libc = koffi.load('libc.so.6');

/** The functions that a C program would get, which are the sanitizer's where it has replaced the C library's. */
export const wholeProcess = koffi.load(null);

export const isSanitized = addressOf(wholeProcess, '__asan_init') !== undefined;

const memfdCreate = libc.func('int memfd_create(const char *, unsigned int)');

const mmap = libc.func('intptr_t mmap(void *, size_t, int, int, int, long)');
const munmap = libc.func('int munmap(intptr_t, size_t)');

export const PROTECTION = { read: 1, readWrite: 3, readWriteRun: 7 };
const MAP_SHARED = 1;
const MAP_PRIVATE_ANONYMOUS = 0x22;
const MAP_NORESERVE = 0x4000;

/** The failure of the last call of the C library, as a shortage where it is one. */
export function systemError(what: string): Error {
  const code = getSystemErrorName(-koffi.errno());
  return ranOutOf(code, `${what} (${code}).`) ?? new Error(`${what} (${code})`);
}

/** The descriptor of a new, empty file that lies in memory. */
export function fileInMemory(name: string): number {
  const descriptor: number = memfdCreate(name, 0);
  if (descriptor < 0) throw systemError('cannot create a file in memory');
  return descriptor;
}

/** An open file as memory: a store into it costs nothing, and the supervisor can read it after a crash. */
export function mapFile(descriptor: number, cells: number): Int32Array {
  const address = BigInt(mmap(null, 4 * cells, PROTECTION.readWrite, MAP_SHARED, descriptor, 0));
  if (address === -1n) throw systemError('cannot map the progress note');
  return new Int32Array(koffi.view(address, 4 * cells));
}

/** The address of new memory that can hold machine code and its data. */
export function mapForCode(bytes: number, what: string): bigint {
  const address = BigInt(mmap(null, bytes, PROTECTION.readWriteRun, MAP_PRIVATE_ANONYMOUS, -1, 0));
  if (address === -1n) throw systemError(`cannot map ${what}`);
  return address;
}

/** Whether the limits leave this much memory. Finding out leaves the heap as it is. */
export function hasRoomFor(bytes: number): boolean {
  const address: number | bigint = mmap(
    null,
    bytes,
    PROTECTION.readWrite,
    MAP_PRIVATE_ANONYMOUS | MAP_NORESERVE,
    -1,
    0,
  );
  return Number(address) !== -1 && munmap(address, bytes) === 0;
}

/** The address of a symbol, if the library or one of its dependencies defines it. */
export function addressOf(library: LibraryHandle, symbol: string): bigint | undefined {
  try {
    return koffi.address(library.symbol(symbol));
  } catch {
    return undefined;
  }
}
