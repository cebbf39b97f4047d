import { fileInMemory, libc } from './libc.ts';

const fread = libc.func('size_t fread(void *, size_t, size_t, uintptr_t)');
const fwrite = libc.func('size_t fwrite(const void *, size_t, size_t, uintptr_t)');
const pread = libc.func('long pread(int, void *, size_t, long)');
const pwrite = libc.func('long pwrite(int, const void *, size_t, long)');
const close = libc.func('int close(int)');

const chunk = Buffer.alloc(65_536);

/** The file behind a Fortran unit. It has what the C `stream` has to read, or passes on to it what was written. */
export function unitFor(stream: number, mode: 'read' | 'write'): { descriptor: number; close(): void } {
  const descriptor = fileInMemory('unit');
  if (mode === 'read' && stream !== 0)
    copy(
      () => fread(chunk, 1, chunk.length, stream),
      (bytes, at) => pwrite(descriptor, chunk, bytes, at),
    );
  return {
    descriptor,
    close() {
      if (mode === 'write' && stream !== 0)
        copy(
          (at) => pread(descriptor, chunk, chunk.length, at),
          (bytes) => fwrite(chunk, 1, bytes, stream),
        );
      close(descriptor);
    },
  };
}

function copy(read: (at: number) => number, write: (bytes: number, at: number) => void): void {
  for (let at = 0, bytes = read(0); bytes > 0; at += bytes, bytes = read(at)) write(bytes, at);
}
