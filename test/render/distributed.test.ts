import { expect, test } from 'vitest';
import { distributedTree } from '../../properties/distributed/ordering.ts';
import { htmlOf } from '../../src/render/html/page.ts';
import { bugReportOf } from '../../src/render/markdown/bug-report.ts';
import { outputLines } from '../../src/render/text/finding.ts';
import suite from '../../src/suite.ts';
import { byRank } from '../helpers/ranks.ts';
import { gridFinding, reportOf } from './samples.ts';

const inputs = {
  graph: { base: 1, neighbours: [[], [], []] },
  distribution: { ranks: 3, shares: [2, 0, 1] },
  strategy: { kind: 'default' },
  seed: 0,
};
const tree = { nodes: 4, parents: [-1, 0, 0, 0], sizes: [3, 1, 1, 1] };
const finding = gridFinding(2, {
  property: distributedTree.id,
  clause: 'based-parents',
  case: { inputs },
  description: distributedTree.input.describe(inputs),
  vertices: [],
  outputs: byRank(tree, tree, tree),
});

test('the page draws each vertex with the rank that holds it', () => {
  const titles = [...htmlOf(reportOf([finding]), suite).matchAll(/<title>(\d+: .*?)<\/title>/g)].map(
    ([, title]) => title,
  );
  expect(titles).toEqual(['0: MPI rank 0', '1: MPI rank 0', '2: MPI rank 2']);
});

test('the bug report gives the distribution, and an MPI program with its command', () => {
  const text = bugReportOf(finding, reportOf([finding]), suite);
  expect(text).toContain('3 ranks, sharing the vertices 2 : 0 : 1');
  expect(text).toMatch(/mpicc .* mpirun -n 3 /);
});

test('an output has one line for all ranks, and arrays come first', () => {
  const outputs = byRank({ status: 0, parts: [1, 0], labels: null, 'parts.place': '' }, { status: 2, parts: [] });
  expect(outputLines(outputs)).toEqual(['parts   rank 0: 1 0 | rank 1: none', 'status  rank 0: 0 | rank 1: 2']);
});
