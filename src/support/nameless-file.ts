import { constants, openSync, unlinkSync } from 'node:fs';
import tmp from 'tmp';
import { messageOf, UserError } from './user-error.ts';

/** The descriptor of a temporary file. It has no name, so not even `kill -9` can leave it behind. */
export function openNameless(): number {
  try {
    const path = tmp.tmpNameSync({ prefix: 'scotch-check' });
    const descriptor = openSync(
      path,
      constants.O_RDWR | constants.O_CREAT | constants.O_EXCL | constants.O_APPEND,
      0o600,
    );
    unlinkSync(path);
    return descriptor;
  } catch (error) {
    throw new UserError(
      `Cannot make a temporary file: ${messageOf(error)}`,
      'Point TMPDIR at a folder that you can write to.',
    );
  }
}
