import { execa } from 'execa';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { graphAccessors } from '../../properties/graph/accessors.ts';
import { graphRebasing } from '../../properties/graph/base.ts';
import { brokenGraph } from '../../properties/graph/broken.ts';
import { FLAWS } from '../../properties/graph/flaws.ts';
import { overflowingGraph } from '../../properties/graph/overflow.ts';
import { graphReuse } from '../../properties/graph/reuse.ts';
import { graphStatistics } from '../../properties/graph/statistics.ts';
import { arbitraryOf } from '../../src/inputs/arbitrary.ts';
import type { Dice } from '../../src/inputs/dice.ts';
import { drawGraph } from '../../src/inputs/graph/draw.ts';
import { graphInput } from '../../src/inputs/graph/input.ts';
import { graphProblem } from '../../src/inputs/graph/validity.ts';
import type { Graph } from '../../src/model/graph/graph.ts';
import { testClauses } from '../helpers/clauses.ts';
import { scotchProgram } from '../helpers/scotch-programs.ts';

const graph = { base: 0, neighbours: [[1], [0]] };
const absent = { vertexLoads: null, labels: null, arcLoads: null };
const fromZero = { base: 0, vertexCount: 2, arcCount: 2, starts: [0, 1], ends: [1, 2], arcs: [1, 0], ...absent };
const fromOne = { ...fromZero, base: 1, starts: [1, 2], ends: [2, 3], arcs: [2, 1] };
const prefixed = (prefix: string, values: object) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [`${prefix}.${name}`, value]));

testClauses(graphAccessors, {
  inputs: { graph, absent: 'aliased', unwanted: ['vertexCount', 'starts'] },
  good: {
    'built.check': 0,
    'size.arcCount': 2,
    'partial.ends.place': 'starts+1',
    'partial.arcs.place': 'arcs',
    ...prefixed('data', fromZero),
  },
  bad: {
    accepted: { 'built.check': 1 },
    size: { 'size.arcCount': 1 },
    'same-data': [{ 'data.base': 1 }, { 'data.vertexLoads': [0, 1] }, { 'data.arcs': [0, 1] }],
    'same-arrays': [{ 'partial.arcs.place': '' }, { 'partial.labels.place': 'starts' }],
  },
});

testClauses(
  brokenGraph,
  { inputs: { graph, flaw: 'loop', place: 3 }, good: { built: 0, check: 1 }, bad: { rejected: { check: 0 } } },
  { inputs: { graph, flaw: 'one-way arc', place: 0 }, good: { built: 0, check: 0 }, bad: { rejected: { check: 1 } } },
);

testClauses(overflowingGraph, {
  inputs: { graph, heavy: 'edge', width: 32 },
  good: { bytes: 4, check: 1 },
  bad: { 'overflow-rejected': [{ check: 0 }, { bytes: 8 }] },
});

const figures = {
  ...{ vertexLoadMin: 1, vertexLoadMax: 5, vertexLoadSum: 6, vertexLoadMean: 3, vertexLoadSpread: 4 },
  ...{ degreeMin: 1, degreeMax: 1, degreeMean: 1, degreeSpread: 0 },
  ...{ edgeLoadMin: 7, edgeLoadMax: 7, edgeLoadSum: 7, edgeLoadMean: 7, edgeLoadSpread: 0 },
};
testClauses(graphStatistics, {
  inputs: { graph: { ...graph, vertexLoads: [1, 5], edgeLoads: [[7], [7]] }, unwanted: [] },
  good: { ...figures, ...prefixed('partial', figures) },
  bad: {
    'extremes-and-means': [{ degreeMin: 0 }, { vertexLoadMax: 1 }, { edgeLoadMean: Number.NaN }],
    'vertex-load-sum': { vertexLoadSum: 2 },
    'edge-load-sum': { edgeLoadSum: 14 },
    variances: { vertexLoadSpread: 2 },
    'optional-outputs': { 'partial.degreeMax': 0 },
  },
});

testClauses(graphRebasing, {
  inputs: { graph, base: 1 },
  good: { first: 0, second: 1, 'rebased.check': 0, ...prefixed('rebased', fromOne), ...prefixed('restored', fromZero) },
  bad: {
    'former-base': [{ first: 1 }, { second: 0 }],
    rebased: [{ 'rebased.ends': [2, 2] }, { 'rebased.check': 1 }],
    restored: { 'restored.arcs': [2, 1] },
  },
});

testClauses(graphReuse, {
  inputs: { graph },
  good: {
    ...prefixed('new', { vertexCount: 0, arcCount: 0 }),
    ...prefixed('freed', { vertexCount: 0, arcCount: 0 }),
    ...prefixed('rebuilt', { ...fromOne, vertexCount: 3, starts: [1, 2, 3], ends: [2, 3, 3], check: 0 }),
  },
  bad: { 'like-new': { 'freed.arcCount': 2 }, rebuilt: { 'rebuilt.labels': [4, 5, 6] } },
});

test('every flaw finds a place in a path of three vertices', () => {
  for (const flaw of Object.values(FLAWS)) expect(flaw({ base: 1, neighbours: [[1], [0, 2], [1]] }, 0)).toBeDefined();
});

test("our check of a graph's validity agrees with Scotch's gtst", async (context) => {
  const gtst = await scotchProgram(context, 'gtst');
  const verdicts = new Set<boolean>();
  const draw = (dice: Dice) => (dice.percent(25) ? drawGraph(dice, 6) : withRandomArcs(dice, drawGraph(dice, 6)));
  const graphs = fc.sample(arbitraryOf({ ...graphInput(), draw }, { maxVertices: 6 }), { seed: 1, numRuns: 40 });
  for (const graph of graphs) {
    const { exitCode, stderr } = await execa(gtst, { input: graphFile(graph), reject: false });
    const accepted = exitCode === 0 && !stderr.includes('ERROR');
    expect(graphProblem(graph) === undefined, graphFile(graph)).toBe(accepted);
    verdicts.add(accepted);
  }
  expect(verdicts.size).toBe(2);
});

/** One more arc, often with its opposite: a loop, a repeat, an end out of range, unequal loads, or just a new edge. */
function withRandomArcs(dice: Dice, { base, ...graph }: Graph): Graph {
  const neighbours = graph.neighbours.map((around) => [...around]);
  const edgeLoads = neighbours.map((around, from) => around.map((_, at) => graph.edgeLoads?.[from]?.[at] ?? 1));
  const addArc = (from: number, to: number) => {
    neighbours[from]?.push(to);
    edgeLoads[from]?.push(dice.between(1, 2));
  };
  const from = dice.between(0, neighbours.length - 1);
  const to = dice.between(0, neighbours.length);
  addArc(from, to);
  if (dice.percent(70)) addArc(to, from);
  return { base, neighbours, edgeLoads };
}

function graphFile({ base, neighbours, edgeLoads }: Graph): string {
  const rows = neighbours.map((around, from) =>
    [around.length, ...around.flatMap((to, at) => [edgeLoads?.[from]?.[at] ?? 1, to + base])].join(' '),
  );
  return ['0', `${neighbours.length} ${neighbours.flat().length}`, `${base} 010`, ...rows, ''].join('\n');
}
