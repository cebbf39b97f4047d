import {
  anySizeGraphInput,
  buildGraph,
  CORNERS,
  call,
  componentsOf,
  defineProperty,
  type Graph,
  type GraphOptions,
  type Heading,
} from '../../src/property/index.ts';
import { checkBetween, checkEqual } from '../checks/arrays.ts';
import { sweepBounds } from '../checks/distances.ts';

/** Lengths beyond 2^53 are added here with rounding. */
const ROUNDING = 2 ** -32;

export const boundedDiameter = diameter(
  'a graph',
  { id: 'diameter/bounds', runs: 600, largeRuns: 1 },
  { outsizedOneIn: 100 },
);

export const cornerDiameter = diameter(
  'an empty or oddly loaded graph',
  { id: 'diameter/corners', runs: 300 },
  { corners: CORNERS },
);

// Not promised: the true diameter, except in a tree. A graph without any length has diameter 0, not a "positive" one.
function diameter(subject: string, heading: Heading, options: GraphOptions) {
  return defineProperty({
    ...heading,
    summary: `The pseudo-diameter of ${subject} lies within the bounds that its true distances set.`,
    routine: 'graphDiamPV',
    inputs: { graph: anySizeGraphInput({ anyBase: true, ...options, labels: true }) },
    calls: ({ graph }) => [
      ...buildGraph(graph),
      call('numSizeof', {}, { result: 'bytes' }),
      call('graphDiamPV', {}, { result: 'diameter' }),
    ],
    clauses: {
      'edge-lengths': {
        basis: 'documented',
        promise: 'With edge loads as lengths, the result is at most the diameter and at least what two sweeps find.',
        check({ graph }, outputs) {
          if (!isConnected(graph)) return undefined;
          const [least, most] = sweepBounds(graph);
          const slack = Number.isSafeInteger(most) ? 0 : most * ROUNDING;
          // Rounding may also make a vertex look farthest that is not.
          const floor = slack > 0 ? Math.min(least, most / 2) - slack : least;
          return checkBetween('the diameter', outputs.number('diameter'), floor, most + slack);
        },
      },
      disconnected: {
        basis: 'documented',
        promise: 'A disconnected graph gives SCOTCH_NUMMAX.',
        check: ({ graph }, outputs) =>
          isConnected(graph)
            ? undefined
            : checkEqual('the diameter', outputs.number('diameter'), 2 ** (8 * outputs.number('bytes') - 1) - 1),
      },
    },
  });
}

function isConnected(graph: Graph): boolean {
  return componentsOf(graph).length <= 1;
}
