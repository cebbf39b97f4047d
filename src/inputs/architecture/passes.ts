import { total } from '../../model/graph/loads.ts';
import { graphComplexity, graphPasses } from '../graph/passes.ts';
import { lowerEach } from '../number-passes.ts';
import { type Candidates, dropRuns, lifted, omit, type Pass } from '../pass.ts';
import { ARCHITECTURE_KINDS, type Architecture, terminalPositions, wholeSize } from './architecture.ts';

export const architecturePasses: readonly Pass<Architecture>[] = [
  plainerKind,
  dropSubsets,
  ...graphPasses.map(onTargetGraph),
  dropNumbers,
  lowerNumbers,
  shrinkSubsets,
];

/** Fewer nested subsets, then a plainer kind, a simpler target graph, and fewer and lower numbers. */
export function architectureComplexity({ kind, numbers, linkCosts, graph, subsets = [] }: Architecture): number[] {
  return [
    subsets.length,
    ARCHITECTURE_KINDS.indexOf(kind),
    ...graphComplexity(graph ?? { base: 0, neighbours: [] }),
    numbers.length,
    total(numbers),
    total(linkCosts),
    subsets.flat().length,
    total(subsets.flat()),
  ];
}

/** A failure that needs no particular kind ends on the complete graph, and so shows once. */
function* plainerKind(architecture: Architecture): Candidates<Architecture> {
  const { kind, subsets } = architecture;
  if (kind === 'archCmplt') return;
  if (yield { kind: 'archCmplt', numbers: [terminalPositions(architecture).length] }) return;
  if (subsets && (yield { kind: 'archCmplt', numbers: [wholeSize(architecture)], subsets })) return;
  if (kind === 'archBuild') yield { ...architecture, kind: 'archBuild0' };
  if (kind === 'ltleaf') yield { ...architecture, kind: 'archTleaf' };
}

function* dropSubsets(architecture: Architecture): Candidates<Architecture> {
  const { subsets } = architecture;
  if (!subsets || (yield omit(architecture, 'subsets')) || subsets.length === 1) return;
  for (const at of subsets.keys()) if (yield { ...architecture, subsets: subsets.toSpliced(at, 1) }) return;
}

function onTargetGraph(pass: (typeof graphPasses)[number]): Pass<Architecture> {
  return function* (architecture) {
    if (!architecture.graph) return;
    const candidates = pass(architecture.graph);
    for (let step = candidates.next(); !step.done; ) {
      const graph = step.value;
      step = candidates.next(graph.neighbours.length > 0 && (yield { ...architecture, graph }));
    }
  };
}

function* dropNumbers(architecture: Architecture): Candidates<Architecture> {
  if (/[23]$/.test(architecture.kind)) return;
  yield* dropRuns(
    architecture,
    ({ numbers }) => numbers.length,
    ({ numbers, linkCosts }, from, to) =>
      to - from === numbers.length
        ? undefined
        : {
            ...architecture,
            numbers: numbers.toSpliced(from, to - from),
            ...(linkCosts && { linkCosts: linkCosts.toSpliced(from, to - from) }),
          },
  );
}

function* lowerNumbers(start: Architecture): Candidates<Architecture> {
  let current = start;
  // A tree whose levels all branch is kept that way: a level of one child is a corner of its own.
  const floor = start.linkCosts && !start.numbers.includes(1) ? 2 : 1;
  yield* lifted(
    lowerEach(start.numbers, floor),
    (numbers) => ({ ...start, numbers }),
    (kept) => {
      current = kept;
    },
  );
  if (current.linkCosts) yield* lifted(lowerEach(current.linkCosts, 1), (linkCosts) => ({ ...current, linkCosts }));
}

function* shrinkSubsets(start: Architecture): Candidates<Architecture> {
  let current = start;
  const remember = (kept: Architecture) => {
    current = kept;
  };
  for (const at of start.subsets?.keys() ?? []) {
    const withSubset = (subset: readonly number[]) => ({ ...current, subsets: current.subsets!.with(at, subset) });
    const shorter = dropRuns(
      current.subsets![at]!,
      ({ length }) => length,
      (subset, from, to) => (to - from === subset.length ? undefined : subset.toSpliced(from, to - from)),
    );
    yield* lifted(shorter, withSubset, remember);
    yield* lifted(lowerEach(current.subsets![at]!, 0), withSubset, remember);
  }
}
