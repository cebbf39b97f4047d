import { randomUUID } from 'node:crypto';
import { closeSync, constants, fstatSync, ftruncateSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { MachineError, shortageIn } from '../../../support/machine-error.ts';
import { messageOf } from '../../../support/user-error.ts';

const LENGTH_BYTES = 8;

/** An open file that the supervisor and a worker share. */
export class ScratchFile {
  readonly descriptor: number;

  constructor(descriptor: number) {
    this.descriptor = descriptor;
  }

  /** Replaces its value. The length is written too, since to truncate a file takes longer than a case. */
  put(value: unknown): void {
    const bytes = serialize(value);
    this.write(bytes, LENGTH_BYTES);
    this.write(new Uint8Array(Float64Array.of(bytes.length).buffer));
  }

  take(): unknown {
    return deserialize(this.read(this.read(LENGTH_BYTES).readDoubleLE(), LENGTH_BYTES));
  }

  empty(): void {
    if (fstatSync(this.descriptor).size > 0) ftruncateSync(this.descriptor, 0);
  }

  /** Writing allocates the disk space, which only setting the size would not. */
  write(bytes: Uint8Array, from = 0): void {
    try {
      for (let at = 0; at < bytes.length; ) at += writeSync(this.descriptor, bytes, at, bytes.length - at, from + at);
    } catch (error) {
      throw unusableFolder(error);
    }
  }

  /** Some of its bytes, in memory of their own. */
  read(limit: number, from = 0): Buffer {
    const bytes = Buffer.alloc(Math.min(limit, fstatSync(this.descriptor).size));
    readSync(this.descriptor, bytes, 0, bytes.length, from);
    return bytes;
  }

  readEnd(limit: number): Buffer {
    return this.read(limit, Math.max(0, fstatSync(this.descriptor).size - limit));
  }

  close(): void {
    closeSync(this.descriptor);
  }
}

/** A temporary file. It has no name, so not even `kill -9` can leave it behind. */
export function newScratchFile(flags = 0): ScratchFile {
  const path = join(tmpdir(), `scotch-check-${randomUUID()}`);
  try {
    const descriptor = openSync(path, constants.O_RDWR | constants.O_CREAT | constants.O_EXCL | flags, 0o600);
    unlinkSync(path);
    return new ScratchFile(descriptor);
  } catch (error) {
    throw unusableFolder(error);
  }
}

function unusableFolder(error: unknown): MachineError {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ENOSPC' || code === 'EDQUOT')
    return new MachineError(
      `scotch-check ran out of disk space: the temporary folder ${tmpdir()} is full (${code}).`,
      'Free some space there, or point TMPDIR at another folder.',
    );
  return (
    shortageIn(error) ??
    new MachineError(
      `Cannot make a temporary file: ${messageOf(error)}`,
      'Point TMPDIR at a folder that you can write to.',
    )
  );
}
