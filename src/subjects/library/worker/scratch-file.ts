import { randomUUID } from 'node:crypto';
import { closeSync, constants, fstatSync, ftruncateSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { MachineError, shortageIn } from '../../../support/machine-error.ts';
import { messageOf } from '../../../support/user-error.ts';

/** An open file that the supervisor and a worker share. */
export class ScratchFile {
  readonly descriptor: number;

  constructor(descriptor: number) {
    this.descriptor = descriptor;
  }

  /** Replaces its contents with a value. */
  put(value: unknown): void {
    this.empty();
    this.write(serialize(value));
  }

  take(): unknown {
    return deserialize(this.read(Number.POSITIVE_INFINITY));
  }

  empty(): void {
    ftruncateSync(this.descriptor, 0);
  }

  /** Replaces its first bytes. Writing allocates the disk space, which only setting the size would not. */
  write(bytes: Uint8Array): void {
    try {
      for (let at = 0; at < bytes.length; ) at += writeSync(this.descriptor, bytes, at, bytes.length - at, at);
    } catch (error) {
      throw unusableFolder(error);
    }
  }

  /** Its first bytes, in memory of their own. */
  read(limit: number): Buffer {
    const bytes = Buffer.alloc(Math.min(limit, fstatSync(this.descriptor).size));
    readSync(this.descriptor, bytes, 0, bytes.length, 0);
    return bytes;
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
