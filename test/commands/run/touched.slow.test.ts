import { expect, test } from 'vitest';
import { replay } from '../../../src/commands/replay.ts';
import { run } from '../../../src/commands/run.ts';
import suite from '../../../src/suite.ts';
import { scratchFolder } from '../../helpers/cli.ts';
import { notKnown, planted } from './fixtures/planted.ts';

/** `overlap-empty-graph` touches the graphs without a vertex, in two parts or more. Its replay has two. */
function onEmptyGraph(parts: string, fault: string): string {
  return `int SCOTCH_graphPartOvl(SCOTCH_Graph *graph, Num partCount, SCOTCH_Strat *strategy, Num *parts) {
    if (view(graph).vertices == 0 && partCount ${parts}) { ${fault} }
    return REAL(graphPartOvl)(graph, partCount, strategy, parts);
  }`;
}

function search(target: string) {
  const options = { only: ['partition/overlap-corners'], runs: 200, maxVertices: 6, timeout: 0.5, seed: 1, jobs: 1 };
  return run({ ...options, store: scratchFolder(), targets: [target] }, { suite });
}

const isTheDefect = expect.objectContaining({
  status: 'known',
  defect: expect.objectContaining({ name: 'overlap-empty-graph' }),
});

test('the cases that a defect touches run, and its own crash is excused', async (context) => {
  const report = await search(await planted(context, onEmptyGraph('> 2', '')));
  expect(notKnown(report)).toEqual([]);
  expect(report.findings).toContainEqual(isTheDefect);
  expect(report.results).toMatchObject([{ status: 'known', executed: report.results[0].cases, avoided: 0 }]);
  expect(report.results[0].excused).toBeGreaterThan(0);
});

test.for([
  ['no-crash', 'raise(SIGFPE);'],
  ['terminates', 'for (volatile int spins = 1; spins;);'],
  ['succeeds', 'return 1;'],
  ['within-bounds', 'parts[0] = 0; return 0;'],
])('a second fault in those cases is new: %s', async ([clause, fault], context) => {
  const report = await search(await planted(context, onEmptyGraph('> 2', fault)));
  expect(notKnown(report)).toMatchObject([{ status: 'new', clause, size: { vertices: 0 } }]);
  expect(report.findings).toContainEqual(isTheDefect);
});

test.for([
  ['no-crash', 'raise(SIGFPE);'],
  ['succeeds', 'return 1;'],
])('the replay of a defect that fails in another way is not known: %s', async ([clause, fault], context) => {
  const target = await planted(context, onEmptyGraph('== 2', fault));
  const replayed = await replay('overlap-empty-graph', { targets: [target], store: scratchFolder() }, { suite });
  expect(replayed.findings).toMatchObject([{ status: 'new', clause, defect: undefined }]);
  const report = await search(target);
  expect(notKnown(report)).toMatchObject([{ status: 'new', clause }]);
  expect(report.findings).not.toContainEqual(isTheDefect);
});
