import { execa } from 'execa';
import { expect, test } from 'vitest';
import { buildGraph } from '../../../../src/model/calls.ts';
import { call } from '../../../../src/model/program.ts';
import { chooseStart } from '../../../../src/subjects/library/worker/start/choice.ts';
import { NODE_FLAGS } from '../../../../src/subjects/library/worker/worker-process.ts';
import { WorkerSupply } from '../../../../src/subjects/library/worker-supply.ts';
import suite from '../../../../src/suite.ts';
import { obtain } from '../../../../src/targets/obtain.ts';
import { planted } from '../../../commands/run/fixtures/planted.ts';
import { cli } from '../../../helpers/cli.ts';

test('a Node or a processor on which no fork was tested gets spawned workers, even if told to fork', () => {
  expect(chooseStart('22.1.0', 'x64', '').way).toBe('fork');
  expect(chooseStart('22.1.0', 'x64', 'spawn').way).toBe('spawn');
  for (const node of ['21.7.3', '26.0.0', '99.0.0']) expect(chooseStart(node, 'x64', 'fork').way).toBe('spawn');
  expect(chooseStart('22.1.0', 'riscv64', '').way).toBe('spawn');
  expect(() => chooseStart('22.1.0', 'x64', 'clone')).toThrow('Set it to spawn or fork');
});

test('workers are forked only on a Node whose garbage collector leaves its other threads alone', async () => {
  const { stdout } = await execa(process.execPath, [
    ...NODE_FLAGS,
    'test/subjects/library/worker/fixtures/wake-ups.mjs',
  ]);
  // Node 26 wakes them at every collection. The others do so a few times in all.
  const isSound = Number(stdout) < 10;
  expect(isSound ? ['fork', 'spawn'] : ['spawn']).toContain(chooseStart(undefined, undefined, '').way);
});

test('a forked copy survives hot code, and collections of young and old objects', async (context) => {
  const { way, reason } = chooseStart(undefined, undefined, '');
  if (way !== 'fork') return context.skip(reason);
  const workers = new WorkerSupply((await obtain('default')).libraries, 'fork');
  context.onTestFinished(() => workers.close());
  await workers.open();
  const size = 100_000;
  const ring = Array.from({ length: size }, (_, at) => [(at + size - 1) % size, (at + 1) % size]);
  const program = [...buildGraph({ base: 0, neighbours: ring }), call('graphSize')];
  const module = JSON.stringify([suite.module]);
  for (let copies = 0; copies < 2; copies++) {
    const worker = await workers.take(module);
    const batch = { property: 'graph/accessors', runSeed: 1, maxVertices: 400, from: 0, to: 4000 };
    const input = { ...batch, known: [[]], patterns: [], deadline: 1e15 };
    const searched = await worker.ask('task', { task: { module, input, cells: 1000 } }, 5);
    expect(searched.kind).toBe('answered');
    for (let round = 0; round < 3; round++) {
      const outcome = await worker.ask('executeAll', { programs: JSON.stringify(new Array(4).fill(program)) }, 5);
      expect(outcome.answer?.map(({ values }) => values.vertexCount)).toEqual(new Array(4).fill(size));
    }
    workers.discard(worker);
  }
});

test('doctor says how workers start, and runs a sound case and a crashing one', async () => {
  const { stdout, exitCode } = await cli(['doctor'], undefined, { SCOTCH_CHECK_WORKERS: 'spawn' });
  expect(stdout).toMatch(/ok +workers +spawned, since SCOTCH_CHECK_WORKERS says so/);
  expect(stdout).toContain('a sound case passes, and a null pointer is seen to crash');
  expect(exitCode).toBe(0);
});

test.for([
  ['int SCOTCH_graphCheck(const SCOTCH_Graph *graph) { (void)graph; abort(); }', 'does not pass: killed by SIGABRT'],
  ['int SCOTCH_graphInit(SCOTCH_Graph *graph) { return graph ? REAL(graphInit)(graph) : 1; }', 'not seen as a crash'],
])('doctor does not say ok when one of its cases goes wrong (%#)', async ([source, words], context) => {
  const { stdout, exitCode } = await cli(['doctor', '--target', await planted(context, source)]);
  expect(stdout).toContain(words);
  expect(exitCode).toBe(2);
});
