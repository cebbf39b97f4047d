import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export const ROOT = dirname(createRequire(import.meta.url).resolve('scotch-check/package.json'));

/** The catalog. Each C file in a folder of it is one entry: a wrapper, and under `PROOF` a test of what it changes. */
export const CATALOG = join(ROOT, 'native', 'faults');

const DECOYS = 'decoys';

export interface Entry {
  /** `folder/name`. A fault's folder is the family of properties that should find it. */
  readonly name: string;
  readonly file: string;
  readonly width: 32 | 64;
}

export interface Fault extends Entry {
  readonly family: string;
  /** The C names that a finding may blame. */
  readonly routines: readonly string[];
  readonly symptom: string;
}

export function readCatalog(): { faults: Fault[]; decoys: Entry[] } {
  const files = readdirSync(CATALOG, { recursive: true, encoding: 'utf8' }).filter((file) => /\/.*\.c$/.test(file));
  const entries = files.sort().map((file): Entry => {
    const path = join(CATALOG, file);
    return { name: file.slice(0, -2), file: path, width: fieldOf(path, 'Width') === '64' ? 64 : 32 };
  });
  const isDecoy = ({ name }: Entry) => dirname(name) === DECOYS;
  return { faults: entries.filter((entry) => !isDecoy(entry)).map(asFault), decoys: entries.filter(isDecoy) };
}

function asFault(entry: Entry): Fault {
  const routines = fieldOf(entry.file, 'Routines');
  const symptom = fieldOf(entry.file, 'Symptom');
  if (!routines || !symptom) throw new Error(`${entry.file} must state its Routines and its Symptom.`);
  const cNames = routines.split(' ').map((name) => (/METIS_|^scotchf|^esmumps/.test(name) ? name : `SCOTCH_${name}`));
  return { ...entry, family: dirname(entry.name), routines: cNames, symptom };
}

function fieldOf(file: string, name: string): string | undefined {
  return new RegExp(`^ \\* ${name}: (.+)$`, 'm').exec(readFileSync(file, 'utf8'))?.[1];
}
