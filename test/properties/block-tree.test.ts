import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkAncestors, elementsToAncestors } from '../../properties/checks/block-tree.ts';
import { cornerOrdering } from '../../properties/ordering/corners.ts';
import { triggers } from '../../replays/triggers.ts';
import { graphFromEdges } from '../../src/model/graph/graph.ts';
import { Outputs } from '../../src/model/observation.ts';
import { judge } from '../../src/property/judge.ts';
import { Waiver } from '../../src/property/trigger.ts';

const SIZE = 7;

/** Each vertex is a block of its own, in the natural order. */
function blocksUnder(tree: number[]) {
  const ranks = [...tree.keys()];
  return { permutation: ranks, inverse: ranks, blockCount: tree.length, ranges: [...ranks, tree.length], tree };
}

test('graphs and meshes fail exactly when a walk up the tree misses a neighbour', () => {
  const steps = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: SIZE, maxLength: SIZE });
  const elements = fc.array(fc.uniqueArray(fc.nat(SIZE - 1), { maxLength: 3 }), { maxLength: 3 });
  const holds = fc.property(steps, elements, (rises, cliques) => {
    const tree = rises.map((rise, block) => (block + rise < SIZE ? block + rise : -1));
    const edges = cliques.flatMap((nodes) => nodes.flatMap((one) => nodes.map((other) => [one, other])));
    const reaches = (from: number, to: number) => from === to || (from >= 0 && reaches(tree[from], to));
    const isSound = edges.every(([one, other]) => reaches(one, other) || reaches(other, one));
    const outputs = new Outputs(blocksUnder(tree));
    const mesh = { base: 0, nodeCount: SIZE, elements: cliques };
    expect(checkAncestors(graphFromEdges(SIZE, edges), outputs) === undefined).toBe(isSound);
    expect(elementsToAncestors.check({ mesh }, outputs) === undefined).toBe(isSound);
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});

test('the defect of sibling pieces excuses no edge between two subtrees, nor any where leaves stay whole', () => {
  const waiver = new Waiver(cornerOrdering, triggers['order-tree-siblings']);
  const observation = { kind: 'returned', values: blocksUnder([2, 2, 5, 4, 5, -1]), damage: [] };
  const unexplained = (edge: number[], strategy: object = { kind: 'default' }) => {
    const inputs = { graph: graphFromEdges(6, [edge]), strategy, seed: 0 };
    const failures = judge(cornerOrdering, inputs, observation);
    expect(failures).toHaveLength(1);
    return waiver.unexplained(inputs, observation, failures).length;
  };
  expect(unexplained([0, 1])).toBe(0);
  expect(unexplained([1, 3])).toBe(1);
  expect(unexplained([0, 1], { kind: 'built', flags: ['LEAFSIMPLE'], imbalance: 0.05 })).toBe(1);
});
