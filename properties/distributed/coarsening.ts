import {
  anySizeGraphInput,
  buildDgraph,
  type Clause,
  call,
  choiceInput,
  defineProperty,
  distributionInput,
  type Outputs,
  onEachRank,
  UNWRITTEN,
  type Violation,
  vertexCount,
} from '../../src/property/index.ts';
import { checkBetween, checkEqual } from '../checks/arrays.ts';
import { checkCover, type Pairs, pairsOf, quotientGraph } from '../checks/quotient.ts';
import { checkSameGraph } from '../checks/returned-graph.ts';
import { wrongStatus } from '../checks/violations.ts';
import { checkRatioMet } from '../coarsening/thresholds.ts';
import { assembled, type Distributed, inspectDgraph, ofRank, onAnyRank, ranksIn, validDgraph } from './ranks.ts';

export const FOLDINGS = { none: 0, COARSENFOLD: 0x100, COARSENFOLDDUP: 0x300 };
const NO_MERGE = 0x4000;

interface Folding extends Distributed {
  readonly folding: keyof typeof FOLDINGS;
}

export interface Coarsening extends Folding {
  readonly keepIsolated: boolean;
  readonly ratio: number;
}

/** What any coarsening gives, once `coarse` is read back on the ranks that hold it. */
export const coarseningClauses: Record<string, Clause<Folding>> = {
  'valid-graph': validDgraph('coarse'),
  cover: overCopies(
    'documented',
    'The multinodes name each fine vertex once, by its global number.',
    ({ graph }, pairs) => checkCover(pairs, vertexCount(graph)),
  ),
  quotient: overCopies(
    'implied',
    'Vertex loads add up, parallel edges merge and add up, and inner edges vanish.',
    ({ graph }, pairs, outputs, ranks) =>
      checkCover(pairs, vertexCount(graph))
        ? undefined
        : checkSameGraph(quotientGraph(graph, pairs), assembled(outputs, ranks, 'coarse')),
  ),
};

export const distributedCoarsening = defineProperty<Coarsening>({
  id: 'distributed/coarsening',
  summary: 'Each copy of a coarsened graph, folded or not, is the quotient by its multinodes.',
  routine: 'dgraphCoarsen',
  runs: 100,
  largeRuns: 1,
  mediumRuns: 1,
  inputs: {
    graph: anySizeGraphInput(),
    distribution: distributionInput,
    folding: choiceInput(['none', 'COARSENFOLD', 'COARSENFOLDDUP'], (folding) => folding),
    keepIsolated: choiceInput([false, true], () => 'COARSENNOMERGE'),
    ratio: choiceInput<number>([1, 1, 0.8, 0.6]),
  },
  calls: (inputs) =>
    onEachRank(inputs.graph, inputs.distribution, (share) => {
      const flags = FOLDINGS[inputs.folding] | (inputs.keepIsolated ? NO_MERGE : 0);
      // With folding, the array is larger than the manual asks for. So the clauses see an excess without an overrun.
      const room = foldingOf(inputs) === 'none' ? share.to - share.from : vertexCount(inputs.graph);
      return [
        ...buildDgraph(inputs.graph, share),
        call('dgraphInit', { dgraph: 'coarse' }),
        call('dgraphCoarsenVertLocMax', { flags }, { result: 'bound', ifExported: true }),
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
    'multinodes-fit': {
      basis: 'documented',
      promise:
        "No more multinodes are written than dgraphCoarsenVertLocMax gives, or than the manual's bound without it.",
      check: (inputs, outputs) =>
        onAnyRank(inputs, outputs, (own) => {
          if (!own.has('bound') && !hasFoldedRoom(inputs)) return undefined;
          const bound = own.has('bound') ? own.number('bound') : foldedRoom(inputs);
          return checkBetween('the number of multinodes written', multinodesWritten(own), 0, bound);
        }),
    },
    ...coarseningClauses,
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
  },
});

/** One rank may be asked to fold, and then keeps the whole coarse graph. */
function foldingOf({ folding, distribution }: Folding): Folding['folding'] {
  return distribution.ranks > 1 ? folding : 'none';
}

/** The ranks that hold each copy of the coarse graph. */
export function copiesOf(inputs: Folding): number[][] {
  const ranks = ranksIn(inputs);
  const halves = [ranks.slice(0, Math.ceil(ranks.length / 2)), ranks.slice(Math.ceil(ranks.length / 2))];
  return { none: [ranks], COARSENFOLD: halves.slice(0, 1), COARSENFOLDDUP: halves }[foldingOf(inputs)];
}

/** The manual sizes the multinodes by this bound, and does not say how to round. */
export function foldedRoom({ graph, distribution }: Coarsening): number {
  return Math.floor(vertexCount(graph) / Math.floor(distribution.ranks / 2)) + 1;
}

/** Later releases give a looser bound from 8 ranks on. */
function hasFoldedRoom(inputs: Coarsening): boolean {
  return foldingOf(inputs) !== 'none' && inputs.distribution.ranks < 8;
}

export function multinodesWritten(own: Outputs): number {
  return Math.ceil((own.array('multinodes').findLastIndex((cell) => cell !== UNWRITTEN) + 1) / 2);
}

function checkRoom(inputs: Coarsening, outputs: Outputs, ranks: readonly number[]): Violation | undefined {
  if (!hasFoldedRoom(inputs)) return undefined;
  const room = foldedRoom(inputs);
  return ranks
    .map((rank) =>
      checkBetween(`the count of rank ${rank}`, ofRank(outputs, rank).number('coarse.vertexCount'), 0, room),
    )
    .find(Boolean);
}

type CopyCheck<Inputs> = (
  inputs: Inputs,
  pairs: Pairs,
  outputs: Outputs,
  ranks: readonly number[],
) => Violation | undefined;

function overCopies<Inputs extends Folding>(
  basis: Clause<Inputs>['basis'],
  promise: string,
  check: CopyCheck<Inputs>,
): Clause<Inputs> {
  const checkCopy = (inputs: Inputs, outputs: Outputs, ranks: readonly number[]) => {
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
