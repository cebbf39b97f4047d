import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { digest } from '../../support/digest.ts';
import { cacheFolder } from '../cache/location.ts';

const LITTER = /^(__pycache__|node_modules|\.tox|\.hypothesis|\.\w+_cache|.*\.egg-info)$/;
/** A run that is started inside the working copy writes these, and must not pass for an edit. */
const NOT_SOURCE = /^(\.git|replays)$|\.(json|html|xml|md|log)$/;

/** Changes whenever a source file of a Python project does. */
export function projectStamp(folder: string): string {
  return digest(stampsBelow(folder));
}

/** pip builds in place, and the author's folder must stay as it is. */
export async function copyProject(folder: string, scratch: string): Promise<string> {
  const copy = join(scratch, 'project');
  const filter = (path: string) => !isLitter(path) && !lstatSync(path).isFIFO() && !lstatSync(path).isSocket();
  for (const name of readdirSync(folder)) await cp(join(folder, name), join(copy, name), { recursive: true, filter });
  return copy;
}

function stampsBelow(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (isLitter(path) || NOT_SOURCE.test(entry.name)) return [];
    if (entry.isDirectory()) return stampsBelow(path);
    const status = statSync(path, { throwIfNoEntry: false });
    return [`${path} ${status?.size} ${status?.mtimeMs}`];
  });
}

function isLitter(path: string): boolean {
  return LITTER.test(basename(path)) || path === cacheFolder() || existsSync(join(path, 'pyvenv.cfg'));
}
