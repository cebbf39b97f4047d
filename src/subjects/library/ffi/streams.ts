import koffi from 'koffi';
import { metered } from './heap.ts';
import { libc, wholeProcess } from './libc.ts';

// A stream's buffer grows during the call that uses it, so opening and closing count towards the same account.
const fmemopen = metered(libc.func('uintptr_t fmemopen(uintptr_t, size_t, const char *)'));
const openMemstream = metered(libc.func('uintptr_t open_memstream(uintptr_t, uintptr_t)'));
const setbuf = libc.func('void setbuf(uintptr_t, uintptr_t)');
const fclose = metered(libc.func('int fclose(uintptr_t)'));
const free = metered(wholeProcess.func('void free(uintptr_t)'));

/** A C `FILE` in memory, open for one call. */
export interface Stream {
  readonly address: number;
  /** Gives what was written to it. */
  close(): string;
}

type Bytes = { readonly address: number; readonly length: number };

/** Like a file on a disk that fills up. With no buffer, the write that fails is the one that does not fit. */
export function openForFilling(room: Bytes): Stream {
  const stream = openOver(room, 'w');
  setbuf(stream.address, 0);
  return stream;
}

export function openOver(bytes: Bytes, mode: 'r' | 'w'): Stream {
  const address = Number(fmemopen(bytes.address, bytes.length, mode));
  return {
    address,
    close() {
      fclose(address);
      return '';
    },
  };
}

/** `slots` is room for two 64-bit numbers, where the C library keeps the text's address and length. */
export function openForWriting(slots: { readonly address: number; get(cell: number): number }): Stream {
  const address = Number(openMemstream(slots.address, slots.address + 8));
  return {
    address,
    close() {
      fclose(address);
      const written = slots.get(1) > 0 ? koffi.decode.string(BigInt(slots.get(0)), slots.get(1)) : '';
      free(slots.get(0));
      return written;
    },
  };
}
