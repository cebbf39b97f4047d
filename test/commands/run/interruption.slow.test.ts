import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BIN, cliReport, PLAIN_ENV, scratchFolder } from '../../helpers/cli.ts';
import { afterColoring, coloring, notKnown, planted } from './fixtures/planted.ts';

const WAIT = { timeout: 60_000, interval: 20 };

/** While the file `hold` exists, this leaves the file `held` and never returns. */
const HOLD = 'if (access("hold", F_OK) == 0) { fclose(fopen("held", "w")); for (;;) pause(); }';

/** The first large case crashes and is confirmed. Its shrink then meets a smaller one, and is held there. */
const HELD_IN_SHRINK = afterColoring(`
  if (v.vertices >= 3 && access("replays", F_OK) == 0) { ${HOLD} }
  if (v.vertices >= 3) abort();`);

const FAIL_ON_SIGUSR2 = 'data:text/javascript,process.on("SIGUSR2", () => { throw new Error("planted") })';

test.for([
  ['SIGINT', 130],
  ['SIGTERM', 130],
  ['SIGKILL', undefined],
] as const)('%s during a shrink keeps the finding and leaves nothing else', async ([signal, status], context) => {
  const target = await planted(context, HELD_IN_SHRINK);
  const { exitCode, cwd, temporary } = await interrupt(target, signal);
  expect(exitCode).toBe(status);
  expect([readdirSync(cwd), readdirSync(temporary)]).toEqual([['replays'], []]);
  const stored = () =>
    readdirSync(join(cwd, 'replays')).map((name) => JSON.parse(readFileSync(join(cwd, 'replays', name), 'utf8')));
  const [{ seed }] = stored();
  expect(stored()).toMatchObject([{ shrunk: false, symptom: 'crash' }]);
  if (signal !== 'SIGKILL') return;

  const { report } = await cliReport(coloring(target, '--runs', '1'), cwd);
  expect(notKnown(report)).toMatchObject([{ seed, shrunk: true, size: { vertices: 3, edges: 0 } }]);
  expect(stored()).toMatchObject([{ seed, shrunk: true }]);
});

test('SIGINT stops a library that hangs while it loads', async (context) => {
  const target = await planted(context, `__attribute__((constructor)) static void load(void) { ${HOLD} }`);
  const { exitCode, stderr } = await interrupt(target, 'SIGINT');
  expect([exitCode, stderr]).toEqual([130, 'Interrupted.']);
});

test('an internal error during a hang exits with 2 and leaves no worker', async (context) => {
  const { exitCode, stderr } = await interrupt(await planted(context, afterColoring(HOLD)), 'SIGUSR2');
  expect(stderr).toContain('scotch-check itself failed');
  expect(exitCode).toBe(2);
});

/** Signals the command's process group once a worker is held, and waits until all its processes have gone. */
async function interrupt(target: string, signal: NodeJS.Signals) {
  const cwd = scratchFolder();
  const temporary = scratchFolder();
  writeFileSync(join(cwd, 'hold'), '');
  // With so long a timeout, only the signal can end the run.
  const command = [process.execPath, '--import', FAIL_ON_SIGUSR2, BIN, ...coloring(target, '--timeout', '10h')];
  const running = execa('sh', ['-c', 'ulimit -c "$(ulimit -Hc)"; exec "$@"', 'sh', ...command], {
    cwd,
    env: { ...PLAIN_ENV, TMPDIR: temporary },
    detached: true,
    reject: false,
  });
  onTestFinished(() => void running.kill('SIGKILL'));
  await vi.waitUntil(() => existsSync(join(cwd, 'held')), WAIT);
  const childrenOf = (parent) => readdirSync('/proc').filter((pid) => statusOf(pid)?.parent === Number(parent));
  const workers = childrenOf(running.pid).flatMap((server) => [server, ...childrenOf(server)]);
  expect(workers).not.toEqual([]);
  process.kill(-running.pid!, signal);
  const { exitCode, stderr } = await running;
  await vi.waitUntil(() => workers.every((pid) => (statusOf(pid)?.state ?? 'Z') === 'Z'), WAIT);
  for (const name of ['hold', 'held']) rmSync(join(cwd, name));
  return { exitCode, stderr, cwd, temporary };
}

function statusOf(pid: string): { state: string | undefined; parent: number } | undefined {
  try {
    const [state, parent] = readFileSync(`/proc/${pid}/stat`, 'latin1')
      .replace(/^.*\) /s, '')
      .split(' ');
    return { state, parent: Number(parent) };
  } catch {
    return undefined;
  }
}
