import { type Clause, type Graph, type Outputs, vertexCount } from '../../src/property/index.ts';
import { type GraphAndUse, madeGraphClauses } from '../checks/made-graph.ts';
import { checkCover, type Pairs, pairsOf, quotientGraph } from '../checks/quotient.ts';

/** What graphCoarsen and graphCoarsenBuild both promise of the graph `coarse` and of `multinodes`. */
export function coarseGraphClauses<Inputs extends GraphAndUse>(): Record<string, Clause<Inputs>> {
  return {
    multinodes: {
      basis: 'implied',
      promise: 'Each fine vertex lies in exactly one multinode.',
      check: ({ graph }, outputs) =>
        outputs.has('coarse.check') ? checkCover(multinodesOf(graph, outputs), vertexCount(graph)) : undefined,
    },
    ...madeGraphClauses<Inputs>(
      'coarse',
      { basis: 'implied', promise: 'The coarse graph is the fine one with each multinode merged, and loads added.' },
      ({ graph }, outputs) => {
        const pairs = soundMultinodes(graph, outputs);
        return pairs && quotientGraph(graph, pairs);
      },
    ),
  };
}

/** The multinodes, if there is a coarse graph and they cover the fine one. */
export function soundMultinodes(graph: Graph, outputs: Outputs): Pairs | undefined {
  if (!outputs.has('coarse.check')) return undefined;
  const pairs = multinodesOf(graph, outputs);
  return checkCover(pairs, vertexCount(graph)) ? undefined : pairs;
}

function multinodesOf({ base }: Graph, outputs: Outputs): Pairs {
  return pairsOf(outputs.array('multinodes'), outputs.number('coarse.vertexCount'), base);
}
