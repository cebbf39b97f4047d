import { existsSync, lstatSync, readdirSync, statSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { digest } from '../../support/digest.ts';
import { filesBelow } from '../cache/entry.ts';
import { cacheFolder } from '../cache/location.ts';

const BYPRODUCTS = /^(__pycache__|node_modules|\.tox|\.hypothesis|\.\w+_cache|.*\.egg-info)$/;
/** A run that is started inside the working copy writes these, and they must not count as an edit. */
const NOT_SOURCE = /^(\.git|replays)$|\.(json|html|xml|md|log)$/;

/** Changes whenever a source file of a Python project does, unless it `isLive`. */
export function projectStamp(folder: string, isLive: (path: string) => boolean): string {
  const sources = filesBelow(folder, (entry, path) => isByproduct(path) || NOT_SOURCE.test(entry.name) || isLive(path));
  return digest(sources.map((path) => `${path} ${statSync(path).size} ${statSync(path).mtimeMs}`));
}

/** pip builds in place, and the author's folder must stay as it is. */
export async function copyProject(folder: string, scratch: string): Promise<string> {
  const copy = join(scratch, 'project');
  const filter = (path: string) => !isByproduct(path) && !lstatSync(path).isFIFO() && !lstatSync(path).isSocket();
  for (const name of readdirSync(folder)) await cp(join(folder, name), join(copy, name), { recursive: true, filter });
  return copy;
}

function isByproduct(path: string): boolean {
  return BYPRODUCTS.test(basename(path)) || path === cacheFolder() || existsSync(join(path, 'pyvenv.cfg'));
}
