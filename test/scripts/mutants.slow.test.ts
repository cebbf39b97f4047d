import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { beforeEach, describe, expect, test } from 'vitest';
import { compile } from '../../scripts/faults/compile.ts';
import { MAKE_LOG } from '../../scripts/mutants/build.ts';
import { runUntil } from '../../scripts/mutants/command.ts';
import { harmOf } from '../../scripts/mutants/harm.ts';
import { Linker } from '../../scripts/mutants/library.ts';
import { runRound, WORKLOAD } from '../../scripts/mutants/workload.ts';
import { plant } from '../../scripts/support/plant.ts';
import { obtain } from '../../src/targets/obtain.ts';
import { scratchFolder } from '../helpers/cli.ts';

// A real mutant needs a whole build of Scotch, which takes too long. Faults planted in Debian's stand for them.
const afterPart = (statements: string) =>
  `int SCOTCH_graphPart(SCOTCH_Graph *graph, Num count, SCOTCH_Strat *strategy, Num *parts) {
    int status = REAL(graphPart)(graph, count, strategy, parts);
    ${statements}
    return status;
  }`;
const NATURAL_ORDER = `int SCOTCH_graphOrder(SCOTCH_Graph *graph, SCOTCH_Strat *strategy, Num *ranks, Num *inverse,
                                             Num *blocks, Num *ranges, Num *tree) {
  GraphView v = view(graph);
  for (Num vertex = 0; vertex < v.vertices; vertex++) ranks[vertex] = inverse[vertex] = vertex + v.base;
  *blocks = 1, ranges[0] = v.base, ranges[1] = v.base + v.vertices, tree[0] = -1;
  return 0;
}`;

describe('the workload', () => {
  let program: string;
  beforeEach(async () => {
    const [{ path }] = (await obtain('debian')).libraries;
    program = await compile([join(WORKLOAD, 'workload.c'), '-lm'], path, '', join(scratchFolder(), 'workload'));
  });
  const unplanted = (round: number) => runRound(program, '/', round);
  const planted = async (source: string, seconds?: number) => {
    const LD_PRELOAD = await plant(source, scratchFolder());
    return (round: number) => runRound(program, '/', round, { LD_PRELOAD }, seconds);
  };

  test.each([
    ['crash', 'raise(SIGSEGV);'],
    ['hang', 'for (;;) {}'],
    ['error', 'status = 1;'],
    ['invalid', 'parts[3] = count;'],
  ])('tells %s', async (kind, statements) => {
    expect(await harmOf(await planted(afterPart(statements), 1), unplanted)).toEqual({ kind, family: 'partition' });
  });

  test('measures the cut and the imbalance of a known partition', async () => {
    // The first job has 5 parts, and a grid of 30 rows of 36.
    const run = await planted(
      afterPart('for (Num at = 0; at < view(graph).vertices; at++) parts[at] = at >= 36 * 15;'),
    );
    expect((await run(0)).measures.slice(0, 2).map(({ value }) => value)).toEqual([36, 2.5]);
  });

  test('counts the band that the natural order fills, and finds it worse', async () => {
    const run = await planted(NATURAL_ORDER);
    const { measures } = await run(0);
    expect(measures.find(({ name }) => name === 'nonzeros')?.value).toBe(30 * 36 + 35 + 29 * 36 * 36);
    expect(await harmOf(run, unplanted)).toMatchObject({ kind: 'worse', family: 'ordering' });
  });

  test('gives other results on other random streams, and they are no harm', async () => {
    expect(await unplanted(100)).not.toEqual(await unplanted(0));
    expect(await harmOf((round) => unplanted(100 + round), unplanted)).toBeUndefined();
  });
});

test('a command is stopped at its first stored finding, and exit 2 finds nothing', async () => {
  const target = await plant(afterPart('if (view(graph).vertices > 3) parts[3] = count;'), scratchFolder());
  const search = ['run', '--seed', '1', '--jobs', '1', '--only', 'partition/complete', '--time', '1h', '--target'];
  const { found } = await runUntil([...search, target], () => true);
  expect(found).toMatchObject([{ property: 'partition/complete', clause: 'part-range' }]);
  expect(await runUntil([...search, `${target}.absent`], () => true)).toEqual({
    found: [],
    trouble: expect.stringContaining('exit 2'),
  });
});

test('a mutant of an included file is compiled into every object that includes it', async () => {
  const root = scratchFolder();
  const cwd = join(root, 'src/libscotch');
  for (const folder of [cwd, join(root, 'lib'), join(root, 'include')]) mkdirSync(folder, { recursive: true });
  const files = {
    'sum.c': 'return 5 + TERM;',
    'one.c': 'int one(void) {\n#include "sum.c"\n}',
    'two.c': 'int two(void) {\n#include "sum.c"\n}',
    'main.c': 'int one(void), two(void); int main(void) { return 10 * one() + two(); }',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const log = 'gcc -MMD -fPIC -c one.c -DTERM=1 -o one.o\ngcc -MMD -fPIC -c two.c -DTERM=2 -o two.o\n';
  writeFileSync(join(root, MAKE_LOG), log);
  await execa('sh', ['-ec', log], { cwd });

  const mutant = { file: 'sum.c', line: 1, column: 10, token: '+', replacement: '-' };
  const build = scratchFolder();
  expect(await new Linker(root).link(mutant, build)).toBe(true);
  await execa('gcc', ['main.c', join(build, 'lib/libscotch.so'), '-o', 'main'], { cwd });
  expect((await execa(join(cwd, 'main'), { reject: false })).exitCode).toBe(43);
  expect(await new Linker(root).link({ ...mutant, replacement: '+=' }, scratchFolder())).toBe(false);
});
