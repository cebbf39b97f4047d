import {
  anySizeGraphInput,
  buildGraph,
  CORNERS,
  call,
  choiceInput,
  defineProperty,
  type Graph,
  type GraphOptions,
  type Heading,
  type Outputs,
  type Violation,
  vertexCount,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { blameMaker, inspectAndUse, useInput } from '../checks/graph-uses.ts';
import { onOneThread } from '../checks/one-thread.ts';
import { checkMates, checkPairsFollow } from '../checks/quotient.ts';
import { coarseGraphClauses, soundMultinodes } from './coarse-graph.ts';
import { checkRatioMet, checkRefusal, minimumOf, type Thresholds } from './thresholds.ts';

const FLAGS = { none: 0, NOMERGE: 0x4000 };

export const quotientCoarsening = coarsening(
  'A graph',
  { id: 'coarsening/quotient', runs: 500, largeRuns: 1, mediumRuns: 6 },
  {
    outsizedOneIn: 100,
  },
);

export const cornerCoarsening = coarsening(
  'An empty or oddly loaded graph',
  { id: 'coarsening/corners', runs: 300 },
  {
    corners: CORNERS,
  },
);

// Not promised: a maximum matching, or that the multinode array may be null.
function coarsening(subject: string, heading: Heading, options: GraphOptions) {
  return defineProperty({
    ...heading,
    summary: `${subject} is matched and merged into its quotient, unless that would miss a threshold.`,
    routine: 'graphCoarsen',
    threaded: true,
    inputs: {
      graph: anySizeGraphInput({ anyBase: true, ...options, labels: true }),
      use: useInput(options.corners),
      flag: choiceInput(['none', 'NOMERGE'], (flag) => flag),
      ratio: choiceInput([1, 1, 1, 1, 0.9, 0.8, 0.75, 0.7, 0.6, 0.5]),
      leastShare: choiceInput([0, 0, 0, 0, 0.25, 0.5, 0.75, 1]),
    },
    shown: { leastShare: null, minimum: 'minimum' },
    calls(inputs) {
      const { graph, use, ratio } = inputs;
      const size = vertexCount(graph);
      const minimum = minimumOf(inputs);
      const flags = FLAGS[inputs.flag];
      const match = (prefix: string, initial: number, ratio: number) => [
        call('graphCoarsenMatch', { coarseCount: { initial }, ratio, flags }, { prefix, result: `${prefix}.status` }),
        call('randomReset'),
      ];
      const lengths = { multinodes: 2 * Math.ceil(size * ratio) };
      return [
        ...buildGraph(graph),
        ...match('free', 0, 1),
        ...match('match', minimum, ratio),
        call('graphInit', { graph: 'coarse' }),
        call('graphCoarsen', { minimum, ratio, flags }, { lengths, result: 'status', stopUnless: 0 }),
        ...inspectAndUse('coarse', use, graph.base, Math.ceil(size / 2)),
      ];
    },
    blame: blameMaker('graphCoarsen', 'graphCoarsenMatch'),
    clauses: {
      ...coarseGraphClauses(),
      'ratio-met': {
        basis: 'documented',
        promise: 'No coarse graph is made that keeps a larger share of the vertices than the ratio.',
        check: (inputs, outputs) =>
          outputs.number('status') === 0 ? checkRatioMet(inputs, outputs.number('coarse.vertexCount')) : undefined,
      },
      'declines-for-cause': onOneThread<Thresholds>({
        basis: 'documented',
        promise: 'Coarsening is declined only when a threshold is missed.',
        check: (inputs, outputs) => checkRefusal(inputs, outputs.number('status'), outputs),
      }),
      'match-ratio-met': {
        basis: 'documented',
        routine: 'graphCoarsenMatch',
        promise: 'Matching declines, as coarsening does, when it would keep more vertices than the ratio allows.',
        check: (inputs, outputs) =>
          matched(outputs) ? checkRatioMet(inputs, outputs.number('match.coarseCount')) : undefined,
      },
      'match-declines-for-cause': onOneThread<Thresholds>({
        basis: 'documented',
        routine: 'graphCoarsenMatch',
        promise: 'Matching is declined only when a threshold is missed.',
        check: (inputs, outputs) => checkRefusal(inputs, outputs.number('match.status'), outputs),
      }),
      mates: {
        basis: 'documented',
        routine: 'graphCoarsenMatch',
        promise: 'Mates name each other, and the coarse count is the number of vertices less that of pairs.',
        check: ({ graph }, outputs) =>
          matched(outputs)
            ? checkMates(outputs.array('match.mates'), outputs.number('match.coarseCount'), graph.base)
            : undefined,
      },
      'mates-adjacent': {
        basis: 'implied',
        routine: 'graphCoarsenMatch',
        promise: 'Mates are neighbours, unless one of them has no neighbour.',
        check: ({ graph }, outputs) =>
          checkNoPair(graph, outputs, 'mates are neighbours', (around, mate) => {
            return around.length > 0 && graph.neighbours[mate]?.length !== 0 && !around.includes(mate);
          }),
      },
      'no-merge': {
        basis: 'documented',
        routine: 'graphCoarsenMatch',
        promise: 'With COARSENNOMERGE, isolated vertices stay single.',
        check: ({ graph, flag }, outputs) =>
          checkNoPair(graph, outputs, 'no isolated vertex has a mate', ({ length }) => flag === 'NOMERGE' && !length),
      },
      'same-matching': onOneThread<Thresholds>({
        basis: 'documented',
        promise: 'From the same seed, coarsening merges the pairs that matching gives.',
        check({ graph }, outputs) {
          const pairs = soundMultinodes(graph, outputs);
          if (!pairs) return undefined;
          return (
            checkEqual('the status of graphCoarsenMatch', outputs.number('match.status'), 0) ??
            checkPairsFollow(pairs, outputs.array('match.mates'), graph.base)
          );
        },
      }),
    },
  });
}

function matched(outputs: Outputs): boolean {
  return outputs.number('match.status') === 0;
}

function checkNoPair(
  { base, neighbours }: Graph,
  outputs: Outputs,
  expected: string,
  isWrong: (around: readonly number[], mate: number) => boolean,
): Violation | undefined {
  if (!matched(outputs)) return undefined;
  const mates = outputs.array('match.mates').map((mate) => mate - base);
  const vertex = neighbours.findIndex((around, at) => mates[at] !== at && isWrong(around, mates[at]!));
  if (vertex < 0) return undefined;
  const facts = { output: 'match.mates', index: vertex, observed: mates[vertex]! + base };
  return { expected, observed: `${vertex} is mated to ${mates[vertex]}`, facts, vertices: [vertex] };
}
