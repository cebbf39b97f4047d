import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { execa } from 'execa';
import { digest } from '../../src/support/digest.ts';
import { orElse } from '../../src/support/machine-error.ts';
import { packagePath } from '../../src/support/package-root.ts';
import { filesBelow } from '../../src/targets/cache/entry.ts';
import { inScratch } from '../support/scratch.ts';

/** What the scorer reads of a new finding, from its replay file or from the JSON report. */
export interface Sighting {
  readonly property: string;
  readonly routine: string;
  readonly clause: string;
  readonly symptom: string;
}

export interface Ending {
  readonly found: readonly Sighting[];
  /** Why the command gave no verdict, as with exit 2. */
  readonly trouble?: string;
}

const POLL_MILLISECONDS = 100;
const MOST_MINUTES = 20;

/** Runs scotch-check with an empty store. It is stopped once it has stored a finding that `isEnough`. */
export function runUntil(args: readonly string[], isEnough: (found: Sighting) => boolean): Promise<Ending> {
  return inScratch(async (scratch) => {
    const [store, report] = [join(scratch, 'store'), join(scratch, 'report.json')];
    const command = [packagePath('dist/src/cli/main.js'), ...args, '--store', store, '--json', report];
    const child = execa(process.execPath, command, { stdout: 'ignore', timeout: MOST_MINUTES * 60_000, reject: false });
    while (!(await Promise.race([child, setTimeout(POLL_MILLISECONDS)]))) {
      const found = storedIn(store);
      if (!found.some(isEnough)) continue;
      child.kill();
      await child;
      return { found };
    }
    const { exitCode, stderr, timedOut, shortMessage } = await child;
    if (timedOut) return { found: [], trouble: `no end after ${MOST_MINUTES} minutes` };
    if (exitCode === 2)
      return { found: [], trouble: `exit 2: ${/^error:.*/m.exec(stderr)?.[0] ?? 'nothing was checked'}` };
    if (exitCode !== 0 && exitCode !== 1) throw new Error(shortMessage);
    const { findings } = readJson<{ findings: (Sighting & { status: string })[] }>(report);
    return { found: findings.filter(({ status }) => status === 'new').map(sightingOf) };
  });
}

/** Changes when the built scotch-check does. */
export function harnessDigest(): string {
  const folders = ['dist/src', 'dist/properties', 'dist/replays', 'replays/known', 'native'];
  return digest(
    folders.flatMap((folder) => filesBelow(packagePath(folder)).sort()).map((file) => readFileSync(file, 'utf8')),
  );
}

/** A finding is stored when a fresh worker has confirmed it, before it is shrunk. Its file may go at any time. */
function storedIn(store: string): Sighting[] {
  return orElse(() => readdirSync(store), [])
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => orElse(() => [sightingOf(readJson(join(store, name)))], []));
}

function sightingOf({ property, routine, clause, symptom }: Sighting): Sighting {
  return { property, routine, clause, symptom };
}

function readJson<Data>(file: string): Data {
  return JSON.parse(readFileSync(file, 'utf8'));
}
