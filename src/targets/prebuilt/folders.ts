import { readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { orElse } from '../../support/machine-error.ts';

export function namesIn(folder: string): string[] {
  return orElse(() => readdirSync(folder).sort(), []);
}

export function textOf(file: string): string {
  return orElse(() => readFileSync(file, 'latin1'), '');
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
