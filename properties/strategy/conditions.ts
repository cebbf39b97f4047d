import {
  buildGraph,
  call,
  defineProperty,
  edgeCount,
  type Graph,
  graphInput,
  manualSection,
  type StrategyTree,
  strategyText,
  strategyTreeInput,
  total,
  vertexCount,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { checkSameOrdering } from '../checks/ordering-blocks.ts';
import { parseStrategy } from './steps.ts';

/** The two arms differ on nearly every graph: one makes a single block, and the other as many as it can. */
const WHEN_TRUE = 's';
const WHEN_FALSE = 'b{cmin=1,strat=s}';

export const conditions = defineProperty({
  id: 'strategy/conditions',
  summary: 'A condition picks the arm that its variables and operators say.',
  routine: 'graphOrder',
  runs: 400,
  inputs: { graph: graphInput(), condition: strategyTreeInput('ordering test') },
  calls: ({ graph, condition }) => [
    ...buildGraph(graph),
    ...parseStrategy('ordering', holds(condition, graph) ? WHEN_TRUE : WHEN_FALSE, 'arm'),
    call('graphOrder', { strategy: 'arm' }),
    ...parseStrategy('ordering', `/${strategyText(condition)}?${WHEN_TRUE}:${WHEN_FALSE};`),
    call('graphOrder', {}, { prefix: 'conditional' }),
  ],
  clauses: {
    'right-arm': {
      basis: 'documented',
      section: manualSection('8.3.5'),
      promise: 'The first arm is applied if the condition holds for the graph, and the second if not.',
      check: (_inputs, outputs) => checkSameOrdering(outputs, 'conditional'),
    },
    'natural-order': {
      basis: 'documented',
      section: manualSection('8.3.5'),
      promise: 'The simple method, which both arms end with, leaves the vertices in their natural order.',
      check: ({ graph }, outputs) =>
        checkEqual(
          'permutation',
          outputs.array('permutation'),
          graph.neighbours.map((_, vertex) => graph.base + vertex),
        ),
    },
  },
});

/** `given` holds variables that are not to be measured on the graph. */
export function holds(
  { name, values = {}, parts = {} }: StrategyTree,
  graph: Graph,
  given: Readonly<Record<string, number>> = {},
): boolean {
  if (name === 'not') return !holds(parts.first!, graph, given);
  if (name === 'and') return holds(parts.first!, graph, given) && holds(parts.second!, graph, given);
  if (name === 'or') return holds(parts.first!, graph, given) || holds(parts.second!, graph, given);
  const valueOfTerm = (term: string) => given[term] ?? measure(term, graph);
  const left = valueOfTerm(name);
  const right = valueOfTerm(values.bound ?? '0');
  if (values.relation === '=') return left === right;
  return values.relation === '<' ? left < right : left > right;
}

function measure(term: string, graph: Graph): number {
  switch (term) {
    case 'vert':
      return vertexCount(graph);
    case 'edge':
      // Arcs, as the manual has it for bipartitions. For orderings it says vertices, which must be a misprint.
      return 2 * edgeCount(graph);
    case 'load':
      return graph.vertexLoads ? total(graph.vertexLoads) : vertexCount(graph);
    case 'levl':
      return 0;
    case 'mdeg':
      return graph.neighbours.reduce((most, { length }) => Math.max(most, length), 0);
    default:
      return Number(term);
  }
}
