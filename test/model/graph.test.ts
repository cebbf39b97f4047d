import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { assertProperty, defineProperty, graphArbitrary, graphInput } from '../../src/index.ts';
import { graphProblem } from '../../src/inputs/graph/validity.ts';
import { buildGraph } from '../../src/model/calls.ts';
import { GAP_FILLER, graphOfArrays, layOut } from '../../src/model/graph/layout.ts';
import { call } from '../../src/model/program.ts';
import { scratchFolder } from '../helpers/cli.ts';

test.for([
  [{ neighbours: [[0]] }, /own neighbour/],
  [{ neighbours: [[1]] }, /does not exist/],
  [{ neighbours: [[1], []] }, /does not list/],
  [
    {
      neighbours: [
        [1, 1],
        [0, 0],
      ],
    },
    /twice/,
  ],
  [{ neighbours: [[1], [0]], edgeLoads: [[2], [3]] }, /different loads/],
  [{ neighbours: [[1], [0]], edgeLoads: [[2], []] }, /one load for each arc/],
  [{ neighbours: [[]], vertexLoads: [1, 1] }, /one entry for each vertex/],
])('%j is refused', ([graph, reason]) => {
  expect(graphProblem({ base: 0, ...graph })).toMatch(reason);
});

test('the arrays of a graph hold its neighbours and loads, and filler elsewhere', () => {
  const holds = fc.property(graphArbitrary({ maxVertices: 30 }), (graph) => {
    const { base, starts, ends, arcs, arcLoads, arcCount } = layOut(graph);
    const runOf = (cells, vertex) => cells.slice(starts[vertex] - base, (ends?.[vertex] ?? starts[vertex + 1]) - base);
    expect(graph.neighbours.map((_, vertex) => runOf(arcs, vertex).map((next) => next - base))).toEqual(
      graph.neighbours,
    );
    expect(arcLoads ? graph.neighbours.map((_, vertex) => runOf(arcLoads, vertex)) : undefined).toEqual(
      graph.edgeLoads,
    );
    expect(arcs.filter((cell) => cell !== GAP_FILLER)).toHaveLength(arcCount);
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});

test("Scotch's own check accepts the generated graphs, in both widths", async () => {
  const accepted = defineProperty({
    id: 'test/accepted',
    summary: 'graphCheck succeeds.',
    routine: 'graphCheck',
    inputs: { graph: graphInput() },
    calls: ({ graph }) => [...buildGraph(graph), call('graphCheck')],
    clauses: {},
  });
  const { results } = await assertProperty(accepted, { seed: 1, runs: 500, store: scratchFolder() });
  expect(results.map(({ executed }) => executed)).toEqual(results.map(() => 500));
});

test('the arrays of a graph give a graph with the same arrays', () => {
  fc.assert(
    fc.property(graphInput({ labels: true }), (graph) => {
      expect(layOut(graphOfArrays(layOut(graph)))).toEqual(layOut(graph));
    }),
    { seed: 1, numRuns: 300 },
  );
});
