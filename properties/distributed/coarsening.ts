import {
  buildDgraph,
  type Clause,
  call,
  choiceInput,
  defineProperty,
  distributionInput,
  graphInput,
  type Outputs,
  onEachRank,
  type Violation,
  vertexCount,
} from '../../src/property/index.ts';
import { checkBetween, checkEqual } from '../checks/arrays.ts';
import { checkCover, type Pairs, pairsOf, quotientGraph } from '../checks/quotient.ts';
import { checkSameGraph } from '../checks/returned-graph.ts';
import { wrongStatus } from '../checks/violations.ts';
import { checkRatioMet } from '../coarsening/thresholds.ts';
import { assembled, type Distributed, inspectDgraph, ofRank, onAnyRank, ranksIn, validDgraph } from './ranks.ts';

const FOLDINGS = { none: 0, COARSENFOLD: 0x100, COARSENFOLDDUP: 0x300 };
const NO_MERGE = 0x4000;

export interface Coarsening extends Distributed {
  readonly folding: keyof typeof FOLDINGS;
  readonly keepIsolated: boolean;
  readonly ratio: number;
}

export const distributedCoarsening = defineProperty({
  id: 'distributed/coarsening',
  summary: 'Each copy of a coarsened graph, folded or not, is the quotient by its multinodes.',
  routine: 'dgraphCoarsen',
  runs: 100,
  inputs: {
    graph: graphInput(),
    distribution: distributionInput,
    folding: choiceInput(['none', 'COARSENFOLD', 'COARSENFOLDDUP'], (folding) => folding),
    keepIsolated: choiceInput([false, true], () => 'COARSENNOMERGE'),
    ratio: choiceInput([1, 1, 0.8, 0.6]),
  },
  calls: (inputs) =>
    onEachRank(inputs.graph, inputs.distribution, (share) => {
      const flags = FOLDINGS[foldingOf(inputs)] | (inputs.keepIsolated ? NO_MERGE : 0);
      // With folding, the array is larger than the manual asks for. So `folded-room` sees an excess without an overrun.
      const room = foldingOf(inputs) === 'none' ? share.to - share.from : vertexCount(inputs.graph);
      return [
        ...buildDgraph(inputs.graph, share),
        call('dgraphInit', { dgraph: 'coarse' }),
        call(
          'dgraphCoarsen',
          { minimum: 0, ratio: inputs.ratio, flags },
          { result: 'status', stopUnless: 0, lengths: { multinodes: 2 * room } },
        ),
        ...(copiesOf(inputs).flat().includes(share.rank) ? inspectDgraph('coarse') : []),
      ];
    }),
  clauses: {
    'status-agrees': {
      basis: 'documented',
      symptom: 'error',
      promise: 'The status is 0, or 1 if a threshold was not met, and the same on every rank.',
      check: (inputs, outputs) =>
        checkBetween('the status', ofRank(outputs, 0).number('status'), 0, 1) ??
        onAnyRank(inputs, outputs, (own) =>
          checkEqual('the status', own.number('status'), ofRank(outputs, 0).number('status')),
        ),
    },
    'declines-for-cause': {
      basis: 'implied',
      promise: 'With no minimum and the ratio 1, there is no threshold to miss.',
      check: ({ ratio }, outputs) =>
        ratio === 1 && ofRank(outputs, 0).number('status') === 1
          ? wrongStatus({ expected: 0, observed: 1 })
          : undefined,
    },
    'ratio-met': overCopies('documented', 'No graph is made that exceeds the ratio.', ({ graph, ratio }, pairs) =>
      checkRatioMet({ graph, ratio, leastShare: 0 }, pairs.length),
    ),
    'folded-room': overCopies(
      'documented',
      'Folding fewer than 8 ranks leaves none with more than the fine vertices over half the ranks.',
      (inputs, _, outputs, ranks) => checkRoom(inputs, outputs, ranks),
    ),
    'valid-graph': validDgraph('coarse'),
    cover: overCopies(
      'documented',
      'The multinodes name each fine vertex once, by its global number.',
      ({ graph }, pairs) => checkCover(pairs, vertexCount(graph)),
    ),
    'pairs-adjacent': overCopies(
      'implied',
      'Merged vertices are neighbours, unless one is isolated and may be merged.',
      ({ graph: { neighbours }, keepIsolated }, pairs) => {
        const mayMerge = (one: number, other: number) =>
          one === other ||
          neighbours[one]?.includes(other) ||
          (!keepIsolated && [one, other].some((end) => !neighbours[end]?.length));
        const stray = pairs.find(([one, other]) => !mayMerge(one, other));
        return (
          stray && {
            expected: 'merged vertices are neighbours',
            observed: `${stray.join(' and ')} are not`,
            facts: { output: 'multinodes', index: pairs.indexOf(stray), observed: stray },
            vertices: stray,
          }
        );
      },
    ),
    quotient: overCopies(
      'implied',
      'Vertex loads add up, parallel edges merge and add up, and inner edges vanish.',
      ({ graph }, pairs, outputs, ranks) =>
        checkCover(pairs, vertexCount(graph))
          ? undefined
          : checkSameGraph(quotientGraph(graph, pairs), assembled(outputs, ranks, 'coarse')),
    ),
  },
});

/** One rank cannot be folded onto half of itself. */
export function foldingOf({ folding, distribution }: Coarsening): Coarsening['folding'] {
  return distribution.ranks > 1 ? folding : 'none';
}

/** The ranks that hold each copy of the coarse graph. */
export function copiesOf(inputs: Coarsening): number[][] {
  const ranks = ranksIn(inputs);
  const halves = [ranks.slice(0, Math.ceil(ranks.length / 2)), ranks.slice(Math.ceil(ranks.length / 2))];
  return { none: [ranks], COARSENFOLD: halves.slice(0, 1), COARSENFOLDDUP: halves }[foldingOf(inputs)];
}

/** The manual sizes the multinodes by this bound, and does not say how to round. */
export function foldedRoom({ graph, distribution }: Coarsening): number {
  return Math.floor(vertexCount(graph) / Math.floor(distribution.ranks / 2)) + 1;
}

/** Later releases give a looser bound from 8 ranks on. */
function checkRoom(inputs: Coarsening, outputs: Outputs, ranks: readonly number[]): Violation | undefined {
  if (foldingOf(inputs) === 'none' || inputs.distribution.ranks >= 8) return undefined;
  const room = foldedRoom(inputs);
  return ranks
    .map((rank) =>
      checkBetween(`the count of rank ${rank}`, ofRank(outputs, rank).number('coarse.vertexCount'), 0, room),
    )
    .find(Boolean);
}

type CopyCheck = (
  inputs: Coarsening,
  pairs: Pairs,
  outputs: Outputs,
  ranks: readonly number[],
) => Violation | undefined;

function overCopies(basis: Clause<Coarsening>['basis'], promise: string, check: CopyCheck): Clause<Coarsening> {
  const checkCopy = (inputs: Coarsening, outputs: Outputs, ranks: readonly number[]) => {
    const pieces = ranks.map((rank) => ofRank(outputs, rank));
    if (pieces.some((own) => !own.has('coarse.vertexCount'))) return undefined;
    return check(
      inputs,
      pieces.flatMap((own) => pairsOf(own.array('multinodes'), own.number('coarse.vertexCount'), inputs.graph.base)),
      outputs,
      ranks,
    );
  };
  return {
    basis,
    promise,
    check: (inputs, outputs) =>
      copiesOf(inputs)
        .map((ranks) => checkCopy(inputs, outputs, ranks))
        .find(Boolean),
  };
}
