import { isSimpler } from '../../inputs/order.ts';
import type { Finding } from '../../model/finding.ts';
import { cName } from '../../model/routines/index.ts';
import { areVariants, variantRank } from '../../model/routines/variants.ts';
import { areKeptApart, isDecided } from './decided.ts';

/** A minimal case of more vertices needs its size, as another needs a trait. */
const SMALL = 16;
const READS_GRAPH = /^SCOTCH_graph(Data|Size|Check|Save|Stat)$/;
/** So many routines that fail on the plainest graphs are taken for one fault in the building of graphs. */
const MANY_ROUTINES = 4;

/**
 * For each fault of a binding that shows in several findings, the plainest of those. A binding gives no site, and has
 * few lines between a caller and Scotch. docs/findings.md gives the rule.
 */
export function plainestOfEach<One extends Finding>(findings: readonly One[]): Map<One, One> {
  const open = findings
    .filter(mayBeOfBinding)
    .sort((left, right) =>
      isSimpler(rankOf(left), rankOf(right)) ? -1 : Number(isSimpler(rankOf(right), rankOf(left))),
    );
  const plainest: One[] = [];
  const primaries = new Map<One, One>();
  for (const finding of open) {
    const primary = plainest.find((plain) => mayJoin(plain, finding) && explains(plain, finding));
    if (primary) primaries.set(finding, primary);
    else if (finding.status === 'new') plainest.push(finding);
  }
  const bare = plainest.filter(
    (one) => one.shrunk && !one.defect && one.symptom !== 'abi' && !hasIngredient(one) && !isDecided(one),
  );
  const reader = bare.find(({ routine }) => READS_GRAPH.test(routine));
  if (!reader || bare.length < MANY_ROUTINES) return primaries;
  for (const finding of open)
    if (finding !== reader && bare.includes(primaries.get(finding) ?? finding)) primaries.set(finding, reader);
  return primaries;
}

/** A binding's known defect has the status `new` where it is back, and the search then meets it too. */
function mayBeOfBinding({ status, blame, defect }: Finding): boolean {
  if (defect) return status === 'new' && defect.binding !== undefined;
  return status === 'new' ? blame === 'binding' : status === 'flaky' && blame === 'unknown';
}

function rankOf(finding: Finding): number[] {
  const { symptom, shrunk, traits = [], called = [], routine, size } = finding;
  return [
    Number(symptom !== 'abi'),
    Number(!finding.defect),
    Number(!shrunk),
    ingredientsOf(finding).size,
    ingredientsOf(finding).size - traits.length,
    called.length,
    variantRank(routine),
    size.vertices,
  ];
}

function mayJoin(plain: Finding, other: Finding): boolean {
  return (
    !other.defect && !isDecided(other) && !isDecided(plain) && !areKeptApart(plain, other) && other.symptom !== 'abi'
  );
}

function explains(plain: Finding, other: Finding): boolean {
  // An exception names its place.
  if (plain.facts?.raised && other.facts?.raised) return isAlike(cName(plain.facts.call!), cName(other.facts.call!));
  const calls = [other.routine, ...(other.called ?? [])];
  const callsIt = calls.some((routine) => isAlike(routine, plain.routine));
  // Until it is shrunk, nobody knows which traits it needs.
  if (!plain.shrunk) return callsIt;
  const hasTraits = (plain.traits ?? []).every((trait) => ingredientsOf(other).has(trait));
  const hasSize = plain.size.vertices <= SMALL || 2 * other.size.vertices >= plain.size.vertices;
  return hasTraits && hasSize && (callsIt || hasIngredient(plain));
}

/** A property may pass what no shrink can remove, such as a copy of the graph in the other base. */
function ingredientsOf({ traits = [], passed = [] }: Finding): Set<string> {
  return new Set([...traits, ...passed]);
}

function isAlike(routine: string, other: string): boolean {
  return routine === other || areVariants(routine, other);
}

function hasIngredient({ traits = [], size }: Finding): boolean {
  return traits.length > 0 || size.vertices > SMALL;
}
