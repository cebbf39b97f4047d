import koffi from 'koffi';
import { PAGE_BYTES, pageOf, type Slot, slotsFor } from '../../../targets/common/elf-slots.ts';
import type { LibraryFiles } from '../../../targets/common/supply.ts';
import { addressOf, mapForCode, PROTECTION, systemError, wholeProcess } from './libc.ts';

const ALLOCATORS = ['malloc', 'calloc', 'realloc'];

/**
 * Stands between one library and one allocator. A prebuilt target needs no compiler, so it is x86-64 machine code.
 * It jumps to the allocator, and so adds no frame to a stack.
 * Scotch counts on a block being cut down in place, as glibc always does, so only a realloc that needs more room fails.
 */
const stubFor = (allocator: string) => [
  '48ba 0000000000000000', //                      rdx = the address of the counters
  'f048ff0a 7513', //                              unless --countdown is 0: go to allocate
  allocator === 'realloc' ? '6690' : 'eb17', //    unless it is realloc: go to fail
  '57 56 52 ff151d000000 5a 5e 5f', //             rax = malloc_usable_size(the block)
  '4839f0 7206', //                                if rax < the new size: go to fail
  'ff2507000000', //                               allocate: jump to the allocator
  '48ff4208 31c0 c3', //                           fail: failures++, and return NULL
];
/** Where the stub's addresses go. */
const AT = { counters: 2, allocator: 48, usableSize: 56, end: 64 };

const LAZY_IF_LOADED = 0x1 | 0x4;
const LINK_MAP = 2;

let shared: { readonly address: bigint; readonly cells: BigInt64Array } | undefined;
const redirected = new Map<string, boolean>();

/** Two cells. Each allocation lowers the first. The one that brings it to 0 fails, and raises the second. */
export function counters(): NonNullable<typeof shared> {
  if (!shared) {
    // They have a page of their own, since a store beside running code is slow.
    const address = mapForCode(PAGE_BYTES, 'the counters of allocations');
    shared = { address, cells: new BigInt64Array(koffi.view(address, 16)) };
  }
  return shared;
}

/** Sends the allocations of a loaded Scotch, and of no other code, through the stubs. False if it finds none. */
export function redirectAllocations({ path, wrapped }: LibraryFiles): boolean {
  const files = wrapped ? [path, wrapped] : [path];
  for (const file of files) if (!redirected.has(file)) redirected.set(file, redirect(file));
  return files.some((file) => redirected.get(file));
}

function redirect(path: string): boolean {
  const slots = slotsFor(path, ALLOCATORS);
  if (slots.length === 0) return false;
  const start = loadedAt(path);
  const stubs = mapForCode(slots.length * AT.end, "the allocators' stubs");
  for (const [at, slot] of slots.entries()) {
    const address = stubs + BigInt(at * AT.end);
    const stub = Buffer.from(koffi.view(address, AT.end));
    stub.write(stubFor(slot.name).join('').replaceAll(' ', ''), 'hex');
    stub.writeBigUInt64LE(counters().address, AT.counters);
    stub.writeBigUInt64LE(addressOf(wholeProcess, 'malloc_usable_size')!, AT.usableSize);
    // Libraries are bound when they are loaded, so the slot holds the allocator itself, or the sanitizer's.
    stub.writeBigUInt64LE(exchange(start, slot, address), AT.allocator);
  }
  return true;
}

/** Gives what the slot held before. */
function exchange(start: number, { offset, isProtected }: Slot, address: bigint): bigint {
  const protect = (protection: number) => {
    const mprotect = wholeProcess.func('int mprotect(uintptr_t, size_t, int)');
    if (mprotect(pageOf(start + offset), PAGE_BYTES, protection) !== 0)
      throw systemError("cannot write to a library's table of addresses");
  };
  const slot = new BigUint64Array(koffi.view(BigInt(start + offset), 8));
  const former = slot[0]!;
  if (isProtected) protect(PROTECTION.readWrite);
  slot[0] = address;
  if (isProtected) protect(PROTECTION.read);
  return former;
}

function loadedAt(path: string): number {
  const handle = wholeProcess.func('uintptr_t dlopen(const char *, int)')(path, LAZY_IF_LOADED);
  const map = new BigUint64Array(1);
  if (!handle || wholeProcess.func('int dlinfo(uintptr_t, int, void *)')(handle, LINK_MAP, map) !== 0)
    throw new Error(`${path} is not loaded`);
  // A link map starts with the library's address.
  return Number(koffi.decode(map[0]!, 'uintptr_t'));
}
