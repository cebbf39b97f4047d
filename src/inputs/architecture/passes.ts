import { total } from '../../model/graph/loads.ts';
import { graphComplexity, graphPasses } from '../graph/passes.ts';
import { lowerEach } from '../number-passes.ts';
import { type Candidates, dropItems, eachItem, inSequence, lifted, omit, type Pass } from '../pass.ts';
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

/** Tries the complete graph, so that a failure common to all kinds shrinks to one case and is reported once. */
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
    if (architecture.graph) yield* lifted(pass(architecture.graph), (graph) => ({ ...architecture, graph }));
  };
}

function* dropNumbers(architecture: Architecture): Candidates<Architecture> {
  if (/[23]$/.test(architecture.kind)) return;
  const { numbers, linkCosts } = architecture;
  yield* lifted(dropItems([...numbers.keys()], 1), (kept) => ({
    ...architecture,
    numbers: kept.map((at) => numbers[at]!),
    ...(linkCosts && { linkCosts: kept.map((at) => linkCosts[at]!) }),
  }));
}

function lowerNumbers(start: Architecture): Candidates<Architecture> {
  // If every level of a tree branches, that is kept: a level with one child is a corner, which has its own defects.
  const floor = start.linkCosts && !start.numbers.includes(1) ? 2 : 1;
  return inSequence(start, [
    (current) => lifted(lowerEach(current.numbers, floor), (numbers) => ({ ...current, numbers })),
    (current) => lifted(lowerEach(current.linkCosts ?? [], 1), (linkCosts) => ({ ...current, linkCosts })),
  ]);
}

function shrinkSubsets(start: Architecture): Candidates<Architecture> {
  const passes: Pass<readonly number[]>[] = [(subset) => dropItems(subset, 1), (subset) => lowerEach(subset, 0)];
  return lifted(eachItem(start.subsets ?? [], passes), (subsets) => ({ ...start, subsets }));
}
