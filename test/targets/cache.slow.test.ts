import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test, vi } from 'vitest';
import { packagePath } from '../../src/support/package-root.ts';
import { cached } from '../../src/targets/cache/entry.ts';
import { cacheFolder, entryName } from '../../src/targets/cache/location.ts';
import { findEntry, type Producer } from '../../src/targets/cache/manifest.ts';
import { textOf } from '../../src/targets/prebuilt/folders.ts';
import { emptyCache, setEnvironment, temporaryFolder, write } from './fixtures/sandbox.ts';

const produce: Producer = async ({ output }) => [write(join(output, 'product'), 'whole')];

test('concurrent processes produce an entry once', async () => {
  emptyCache();
  const log = join(temporaryFolder(), 'log');
  const results = await Promise.all([1, 2, 3].map(() => fill(`echo ran >> "${log}"; sleep 0.5; touch product`)));
  expect(results.map(({ stdout }) => stdout)).toEqual(Array(3).fill(findEntry('entry')));
  expect(readFileSync(log, 'utf8')).toBe('ran\n');
});

test('Ctrl-C leaves no process, file or lock', async () => {
  const cache = emptyCache();
  await interruptFill('SIGINT');
  expect(readdirSync(cache, { recursive: true })).toEqual(['entry']);
});

test('after kill -9 the tools stop, and the next process takes the lock and sweeps up', async () => {
  const cache = emptyCache();
  await interruptFill('SIGKILL');
  expect(findEntry('entry')).toBeUndefined();
  expect(readdirSync(await cached('entry', {}, produce))).toEqual(['product']);
  expect(readdirSync(join(cache, 'entry'))).toHaveLength(2);
});

test.for([
  ['a deleted file', (folder: string) => rmSync(join(folder, 'product'))],
  ['a truncated file', (folder: string) => write(join(folder, 'product'), '')],
  ['a damaged manifest', (folder: string) => write(join(folder, '../ready.json'), '{')],
] as const)('an entry is reused until it has %s', async ([, damage]) => {
  emptyCache();
  const folder = await cached('entry', {}, produce);
  expect(await cached('entry', {}, produce)).toBe(folder);
  damage(folder);
  const rebuilt = await cached('entry', {}, produce);
  expect(existsSync(folder)).toBe(false);
  expect(readFileSync(join(rebuilt, 'product'), 'utf8')).toBe('whole');
});

test('a failed tool is quoted and leaves no entry', async () => {
  emptyCache();
  expect((await fill('touch product; echo no luck >&2; exit 3')).stderr).toMatch(/sh failed:\n {2}no luck/);
  expect(findEntry('entry')).toBeUndefined();
});

test('an unusable cache folder names the variable that moves it', async () => {
  setEnvironment('SCOTCH_CHECK_CACHE', write(join(temporaryFolder(), 'file'), ''));
  await expect(cached('entry', {}, produce)).rejects.toThrow(/SCOTCH_CHECK_CACHE/);
});

test('the folder follows the environment, and a name follows its inputs', () => {
  setEnvironment('SCOTCH_CHECK_CACHE', '');
  setEnvironment('XDG_CACHE_HOME', '/xdg');
  expect(cacheFolder()).toBe('/xdg/scotch-check');
  expect(entryName('pair', ['-O2'])).not.toBe(entryName('pair', ['-O0']));
});

function fill(command: string) {
  return execa(process.execPath, [packagePath('test/targets/fixtures/fill-entry.mjs'), command], { reject: false });
}

async function interruptFill(signal: NodeJS.Signals): Promise<void> {
  const note = join(temporaryFolder(), 'pid');
  const child = fill(`touch half "$TMPDIR/temporary"; sleep 60 & echo $! > "${note}"; wait`);
  await vi.waitFor(() => expect(textOf(note)).toMatch(/\d\n/), 30_000);
  child.kill(signal);
  await child;
  // A process that has ended has no command line, even before it is reaped.
  await vi.waitFor(() => expect(textOf(`/proc/${Number(textOf(note))}/cmdline`)).toBe(''), 5000);
}
