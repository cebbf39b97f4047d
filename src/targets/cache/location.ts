import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

export const CHOOSE_ANOTHER_CACHE = 'export SCOTCH_CHECK_CACHE=/a/folder/that/you/can/write';

export function cacheFolder(): string {
  const { SCOTCH_CHECK_CACHE, XDG_CACHE_HOME } = process.env;
  if (SCOTCH_CHECK_CACHE) return resolve(SCOTCH_CHECK_CACHE);
  // The XDG specification says to ignore a relative path.
  const base = XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME) ? XDG_CACHE_HOME : join(homedir(), '.cache');
  return join(base, 'scotch-check');
}

/** A name that changes with `inputs` and with the system, since machines can share a home folder. */
export function entryName(label: string, ...inputs: unknown[]): string {
  const key = JSON.stringify([process.arch, distribution(), inputs]);
  return `${label}-${createHash('sha256').update(key).digest('hex').slice(0, 10)}`;
}

function distribution(): string[] {
  const description = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  return description.match(/^(ID|VERSION_ID)=.*$/gm) ?? [];
}
