import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import tmp from 'tmp';
import { packagePath } from '../../src/support/package-root.ts';
import { median, seeds, verdict } from '../support/measure.ts';

const BIN = packagePath('dist', 'src', 'cli', 'main.js');
/** Extra certificates slow every start of Node, and would make a ratio to that time look too good. */
const OPTIONS = { reject: false, env: { NODE_EXTRA_CA_CERTS: undefined } };

/** The time from a start without known defects to the stored minimal case, by the file's last write. */
export async function firstFinding(): Promise<void> {
  const times: number[] = [];
  for (const seed of seeds(5))
    times.push(await inStore(async (store) => (await findOrderingCase(store, seed)).seconds));
  const figure = `median ${median(times).toFixed(2)} s, most ${Math.max(...times).toFixed(2)} s`;
  verdict(Math.max(...times) < 2, `process start to the stored 3-vertex ordering case: ${figure}`);
}

export function storedReplay(): Promise<void> {
  return inStore(async (store) => {
    const { seed } = await findOrderingCase(store, 1);
    const bare: number[] = [];
    const replays: number[] = [];
    for (const _ of seeds(15)) {
      bare.push(await millisecondsOf(['-e', '0'], 0));
      replays.push(await millisecondsOf([BIN, 'replay', seed, '--store', store], 1));
    }
    const ratio = median(replays) / median(bare);
    const times = `${median(replays).toFixed(0)} against ${median(bare).toFixed(0)} ms`;
    verdict(ratio <= 10, `replay / node -e 0: ${ratio.toFixed(1)} (${times})`);
  });
}

async function findOrderingCase(store: string, runSeed: number): Promise<{ seed: string; seconds: number }> {
  const started = Date.now();
  const search = ['--only', 'ordering/bijective', '--no-known', '--seed', String(runSeed), '--store', store];
  const file = await firstMatch(store, execa(process.execPath, [BIN, ...search], OPTIONS));
  return { seed: JSON.parse(readFileSync(file.path, 'utf8')).seed, seconds: (file.writtenAt - started) / 1000 };
}

/** The run writes its files again when it ends, so they are watched while it goes. */
async function firstMatch(store: string, running: Promise<unknown>): Promise<{ path: string; writtenAt: number }> {
  let found: { path: string; writtenAt: number } | undefined;
  const look = () => {
    const paths = readdirSync(store).map((name) => join(store, name));
    const path = found ? undefined : paths.find(isMinimalCase);
    if (path) found = { path, writtenAt: statSync(path).mtimeMs };
  };
  const timer = setInterval(look, 50);
  await running;
  clearInterval(timer);
  look();
  if (!found) throw new Error('The ordering defect was not shrunk to 3 vertices.');
  return found;
}

function isMinimalCase(path: string): boolean {
  try {
    const { shrunk, case: stored } = JSON.parse(readFileSync(path, 'utf8'));
    const { neighbours } = stored.inputs.graph;
    return path.endsWith('.json') && shrunk && neighbours.length === 3 && neighbours.flat().length === 2;
  } catch {
    // The run has just withdrawn it.
    return false;
  }
}

async function millisecondsOf(args: string[], status: number): Promise<number> {
  const { exitCode, durationMs, stderr } = await execa(process.execPath, args, OPTIONS);
  if (exitCode !== status) throw new Error(`node ${args.join(' ')} exited with status ${exitCode}: ${stderr}`);
  return durationMs;
}

async function inStore<T>(use: (store: string) => Promise<T>): Promise<T> {
  const store = tmp.dirSync({ prefix: 'scotch-check-speed', unsafeCleanup: true });
  return use(store.name).finally(store.removeCallback);
}
