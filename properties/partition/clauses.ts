import { type Clause, type Graph, type Strategy, showCell, type Violation } from '../../src/property/index.ts';
import { checkRange } from '../checks/arrays.ts';
import { checkGrossBalance, imbalanceOf } from '../checks/balance.ts';

export const partRange: Clause<{ partCount: number }> = {
  basis: 'documented',
  promise: 'Each vertex gets a part from 0 to one below the number of parts, whatever the base.',
  check: ({ partCount }, outputs) => checkRange('parts', outputs.array('parts'), 0, partCount - 1),
  assertion: ({ partCount }) => ({ kind: 'range', of: 'parts', min: 0, below: partCount }),
};

export const grossBalance: Clause<{ graph: Graph; partCount: number; strategy: Strategy }> = {
  basis: 'implied',
  promise: 'No part gets nearly all the load of a graph that is easy to share out.',
  check: ({ graph, partCount, strategy }, outputs) =>
    checkGrossBalance(graph, outputs.array('parts'), partCount, imbalanceOf(strategy)),
};

/** `fixed` holds -1 for each vertex that is free to move. */
export function checkFixedStay(fixed: readonly number[], parts: readonly number[]): Violation | undefined {
  const moved = fixed.findIndex((part, vertex) => part >= 0 && parts[vertex] !== part);
  if (moved < 0) return undefined;
  return {
    expected: `vertex ${moved} stays in part ${fixed[moved]}`,
    observed: `its part is ${showCell(parts[moved])}`,
    facts: { output: 'parts', index: moved, expected: fixed[moved]!, observed: parts[moved] },
    vertices: [moved],
  };
}
