import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { assemblyTree } from '../../properties/esmumps/tree.ts';
import { drawCase } from '../../src/property/cases.ts';
import { brokenClauses, testClauses } from '../helpers/clauses.ts';

const graph = { base: 0, neighbours: [[1], [0, 2], [1]], vertexLoads: [2, 3, 4] };

testClauses(
  assemblyTree,
  {
    inputs: { graph, routine: 'esmumps', elbowRoom: 0 },
    good: { parents: [-2, 0, -2], fronts: [2, 1, 2] },
    bad: {
      tree: [{ parents: [-2, -1, -2] }, { parents: [-4, 0, -2] }, { fronts: [2, 0, 2] }, { fronts: [-1, 1, 2] }],
      elimination: { parents: [-3, -3, 0] },
      'front-sizes': [{ fronts: [1, 1, 2] }, { parents: [-3, 0, -2] }],
    },
  },
  {
    inputs: { graph, routine: 'esmumpsv', elbowRoom: 0 },
    good: { parents: [-2, 0, -2], fronts: [5, 7, 0] },
    bad: { 'front-sizes': { fronts: [2, 2, 0] } },
  },
);

/** Eliminates one variable at a time in a dense matrix, which shares nothing with the check. */
function eliminated(neighbours: number[][]) {
  const filled = neighbours.map((around) => neighbours.map((_, other) => around.includes(other)));
  const columns = filled.map((row, pivot) => {
    const later = [...row.keys()].filter((other) => other > pivot && row[other]);
    for (const one of later) for (const other of later) filled[one][other] = true;
    return later;
  });
  return {
    parents: columns.map(([first]) => (first === undefined ? 0 : -first - 1)),
    fronts: columns.map((later) => later.length + 1),
  };
}

test('the elimination tree of any matrix is accepted, and none of its fronts may have another size', () => {
  const holds = (caseSeed: number, pick: number) => {
    const inputs = { ...drawCase(assemblyTree, { caseSeed, maxVertices: 14 }), routine: 'esmumps' };
    const { parents, fronts } = eliminated(inputs.graph.neighbours);
    fc.pre(fronts.length > 0);
    expect(brokenClauses(assemblyTree, inputs, { parents, fronts })).toEqual([]);
    const at = pick % fronts.length;
    expect(brokenClauses(assemblyTree, inputs, { parents, fronts: fronts.with(at, fronts[at] + 1) })).toEqual([
      'front-sizes',
    ]);
  };
  fc.assert(fc.property(fc.nat(), fc.nat(), holds), { seed: 1, numRuns: 300 });
});
