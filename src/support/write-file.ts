import { accessSync, constants, existsSync, mkdirSync, mkdtempSync, rmdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { rethrowShortage } from './machine-error.ts';
import { withDefaultSignals } from './signals.ts';
import { messageOf, UserError } from './user-error.ts';

/** Replaces the file whole or not at all. A pipe or a device, such as /dev/stdout, is simply written to. */
export function writeWhole(file: string, text: string | Buffer): void {
  if (existsSync(file) && !statSync(file).isFile()) {
    withDefaultSignals(() => writeFileSync(file, text));
    return;
  }
  makeFolder(dirname(file));
  writeFileAtomic.sync(file, text);
}

/** Node's recursive `mkdir` never returns where the system refuses a folder with ENOENT, as /proc does. */
export function makeFolder(path: string): void {
  if (existsSync(path)) return;
  makeFolder(dirname(resolve(path)));
  try {
    mkdirSync(resolve(path));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
}

/** Refuses at the start what would otherwise fail at the end of a long search. It leaves nothing behind. */
export function requireWritable(path: string, kind: 'file' | 'folder', option: string): void {
  const wanted = resolve(path);
  let existing = wanted;
  while (!existsSync(existing)) existing = dirname(existing);
  try {
    const mustBeFolder = kind === 'folder' || existing !== wanted;
    if (statSync(existing).isDirectory() !== mustBeFolder)
      throw new Error(`${existing} is ${mustBeFolder ? 'not ' : ''}a folder`);
    accessSync(existing, constants.W_OK);
    // Root has every permission, even where nothing can be created.
    if (mustBeFolder) tryCreatingIn(existing);
  } catch (error) {
    rethrowShortage(error);
    throw new UserError(
      `Cannot write to ${path}: ${messageOf(error)}.`,
      `Give ${option} a ${kind} that you can write to.`,
    );
  }
}

function tryCreatingIn(folder: string): void {
  try {
    rmdirSync(mkdtempSync(join(folder, '.scotch-check-')));
  } catch (error) {
    rethrowShortage(error);
    throw new Error(`nothing can be created in ${folder} (${(error as NodeJS.ErrnoException).code})`);
  }
}
