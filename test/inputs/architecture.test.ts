import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { distanceIn } from '../../properties/checks/architecture.ts';
import { cutLoad } from '../../properties/checks/cut.ts';
import { mappingText } from '../../properties/checks/mapping-file.ts';
import { mappingStatistics, reportedNumbers } from '../../properties/checks/mapping-statistics.ts';
import { arbitraryOf } from '../../src/inputs/arbitrary.ts';
import { ARCHITECTURE_KINDS, terminalNumbers } from '../../src/inputs/architecture/architecture.ts';
import { architectureWords } from '../../src/inputs/architecture/calls.ts';
import { architectureInput } from '../../src/inputs/architecture/input.ts';
import { graphInput } from '../../src/inputs/graph/input.ts';
import { edgeCount } from '../../src/model/graph/graph.ts';
import { scratchFolder } from '../helpers/cli.ts';
import { scotchProgram } from '../helpers/scotch-programs.ts';

const input = architectureInput({ corners: true });
const architectures = arbitraryOf(input, { maxVertices: 40 });

test('architectures come in every kind and with every corner', () => {
  const drawn = fc.sample(architectures, { seed: 1, numRuns: 600 });
  expect(new Set(drawn.map(({ kind }) => kind))).toEqual(new Set(ARCHITECTURE_KINDS));
  expect(drawn.flatMap(input.traits)).toEqual(
    expect.arrayContaining([
      'a sub-architecture',
      'a level of one child',
      'huge weights',
      'target with base 1',
      'target with gapped arrays',
      'target with a vertex list',
      'target with several components',
    ]),
  );
  expect(drawn.some(({ subsets }) => subsets?.length === 2)).toBe(true);
  expect(drawn.some((architecture) => terminalNumbers(architecture).length === 1)).toBe(true);
});

test('reference distances are symmetric, and 0 only from a terminal to itself', () => {
  const holds = fc.property(architectures, fc.nat(), fc.nat(), (architecture, one, other) => {
    const size = terminalNumbers(architecture).length;
    const from = one % size;
    const to = other % size;
    const distance = distanceIn(architecture);
    expect(distance(from, to)).toBe(distance(to, from));
    expect(distance(from, to) === 0).toBe(from === to);
  });
  fc.assert(holds, { seed: 1, numRuns: 200 });
});

test.for([
  { kind: 'archCmplt', numbers: [5] },
  { kind: 'archHcub', numbers: [3] },
  { kind: 'archMesh3', numbers: [3, 2, 2] },
  { kind: 'archTorusX', numbers: [5, 2] },
  { kind: 'archMesh2', numbers: [4, 3], subsets: [[11, 0, 5, 3]] },
])("Scotch's gmtst agrees with our loads, cut and distances on $kind", async (architecture, context) => {
  const program = await scotchProgram(context, 'gmtst');
  const size = terminalNumbers(architecture).length;
  const graphs = fc.sample(arbitraryOf(graphInput({ smallest: 20 }), { maxVertices: 40 }), { seed: size, numRuns: 30 });
  const graph = graphs.find((one) => one.edgeLoads && edgeCount(one) > 0);
  // Every terminal is used, since gmtst renumbers the parts otherwise.
  const parts = graph.neighbours.map((_, vertex) => vertex % size);
  const vertexLines = graph.neighbours.map((around, vertex) => {
    const arcs = around.flatMap((next, at) => [graph.edgeLoads[vertex][at], next]);
    return [graph.vertexLoads?.[vertex] ?? 1, around.length, ...arcs].join(' ');
  });
  const texts = {
    'a.grf': ['0', `${parts.length} ${2 * edgeCount(graph)}`, '0 011', ...vertexLines].join('\n'),
    'a.tgt': architectureWords(architecture).join(' '),
    'a.map': mappingText([...parts.entries()]),
  };
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(texts)) writeFileSync(join(folder, name), `${text}\n`);
  const { stdout } = await execa(program, Object.keys(texts), { cwd: folder });

  const { loads, cut, dilation, expansion } = mappingStatistics(graph, parts, distanceIn(architecture));
  const sums = ['CommCutSz', 'CommDilat', 'CommExpan'].map((word) => reportedNumbers(stdout, word)[1]);
  expect(sums).toEqual([cut, dilation, expansion]);
  expect(cutLoad(graph, parts)).toBe(cut);
  expect(reportedNumbers(stdout, 'Target').slice(0, 2)).toEqual([Math.min(...loads), Math.max(...loads)]);
});
