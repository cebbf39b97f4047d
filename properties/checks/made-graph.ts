import type { Basis, Clause, Graph, Outputs } from '../../src/property/index.ts';
import { checkEqual } from './arrays.ts';
import { checkUse, type Use } from './graph-uses.ts';
import { checkAccepted, checkSameGraph, returnedGraph } from './returned-graph.ts';

export interface GraphAndUse {
  readonly graph: Graph;
  readonly use: Use;
}

/**
 * What holds for any graph that Scotch makes and `inspectAndUse` reads back as `name`. `expected` gives nothing where
 * another clause already fails.
 */
export function madeGraphClauses<Inputs extends GraphAndUse>(
  name: string,
  { basis, promise }: { basis: Basis; promise: string },
  expected: (inputs: Inputs, outputs: Outputs) => Graph | undefined,
): Record<string, Clause<Inputs>> {
  const ifMade =
    (check: Clause<Inputs>['check']): Clause<Inputs>['check'] =>
    (inputs, outputs) =>
      outputs.has(`${name}.check`) ? check(inputs, outputs) : undefined;
  return {
    'valid-graph': {
      basis: 'implied',
      promise: `The ${name} graph passes Scotch's own check.`,
      check: ifMade((_, outputs) => checkAccepted(outputs, name)),
    },
    'same-graph': {
      basis,
      promise,
      check: ifMade((inputs, outputs) => {
        const wanted = expected(inputs, outputs);
        if (!wanted) return undefined;
        const made = returnedGraph(outputs, name);
        return (
          checkEqual('the base', made.base, wanted.base) ??
          checkSameGraph(wanted, made) ??
          (wanted.labels && checkEqual('labels', made.labels ?? [], wanted.labels))
        );
      }),
    },
    usable: {
      basis: 'implied',
      promise: `The ${name} graph serves in further calls like any other.`,
      check: ifMade(({ use }, outputs) => checkUse(outputs, name, use)),
    },
  };
}
