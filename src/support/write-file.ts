import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { messageOf, UserError } from './user-error.ts';

/** Replaces the file whole or not at all. A pipe or a device, such as /dev/stdout, is simply written to. */
export function writeWhole(file: string, text: string): void {
  if (existsSync(file) && !statSync(file).isFile()) {
    writeFileSync(file, text);
    return;
  }
  mkdirSync(dirname(file), { recursive: true });
  writeFileAtomic.sync(file, text);
}

/** Refuses at the start what would otherwise fail at the end of a long search. It creates nothing. */
export function requireWritable(path: string, kind: 'file' | 'folder', option: string): void {
  const wanted = resolve(path);
  let existing = wanted;
  while (!existsSync(existing)) existing = dirname(existing);
  try {
    const mustBeFolder = kind === 'folder' || existing !== wanted;
    if (statSync(existing).isDirectory() !== mustBeFolder)
      throw new Error(`${existing} is ${mustBeFolder ? 'not ' : ''}a folder`);
    accessSync(existing, constants.W_OK);
  } catch (error) {
    throw new UserError(
      `Cannot write to ${path}: ${messageOf(error)}.`,
      `Give ${option} a ${kind} that you can write to.`,
    );
  }
}
