import { closeSync, constants, fstatSync, ftruncateSync, openSync, readSync, unlinkSync } from 'node:fs';
import tmp from 'tmp';
import { messageOf, UserError } from '../support/user-error.ts';

/** A file that a worker inherits. It has no name, so not even `kill -9` can leave it behind. */
export class ScratchFile {
  readonly descriptor: number;

  constructor() {
    try {
      const path = tmp.tmpNameSync({ prefix: 'scotch-check' });
      this.descriptor = openSync(
        path,
        constants.O_RDWR | constants.O_CREAT | constants.O_EXCL | constants.O_APPEND,
        0o600,
      );
      unlinkSync(path);
    } catch (error) {
      throw new UserError(
        `Cannot make a temporary file: ${messageOf(error)}`,
        'Point TMPDIR at a folder that you can write to.',
      );
    }
  }

  resize(bytes: number): void {
    ftruncateSync(this.descriptor, bytes);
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
