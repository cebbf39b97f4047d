import { readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { rethrowShortage } from '../../support/machine-error.ts';

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    rethrowShortage(error);
    return [];
  }
}

export function textOf(file: string): string {
  try {
    return readFileSync(file, 'latin1');
  } catch (error) {
    rethrowShortage(error);
    return '';
  }
}

export function libraryPathFolders(): string[] {
  return (process.env.LD_LIBRARY_PATH ?? '').split(delimiter).filter(Boolean);
}

/** Where the dynamic loader looks for a library that has no run path, in order. */
export function systemFolders(): string[] {
  const files = ['/etc/ld.so.conf', ...namesIn('/etc/ld.so.conf.d').map((name) => join('/etc/ld.so.conf.d', name))];
  const configured = files.flatMap((file) => textOf(file).match(/^\/[^\s#]*/gm) ?? []);
  return [...new Set([...libraryPathFolders(), ...configured, '/usr/local/lib', '/usr/lib64', '/usr/lib'])];
}
