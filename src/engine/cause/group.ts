import { isSimpler } from '../../inputs/order.ts';
import { type FailureRecord, type Finding, failuresOf, hasReplay } from '../../model/finding.ts';
import { cName } from '../../model/routines/index.ts';
import { variantRank } from '../../model/routines/variants.ts';
import { plainestOfEach } from './binding-fault.ts';
import { distanceFromChange } from './changed.ts';
import { areKeptApart, isDecided } from './decided.ts';
import { haveOneCause, isSameCase, kindOf } from './one-cause.ts';
import { sightingsIn } from './recurrence.ts';
import { siteKeysOf } from './site.ts';

/** A graph that Scotch made may have these, whatever the case's own graph has. */
const DERIVED_TRAITS = ['vertex loads', 'edge loads', 'shuffled neighbours', 'gapped arrays', 'base 1'];

/** One finding for each cause, in the order of first appearance. */
export function groupFindings<One extends Finding>(findings: readonly One[]): One[] {
  const groups = joinedByCause(findings);
  const plainest = plainestOfEach(groups);
  const listed = listedUnder(groups, (finding) => plainest.get(finding), withTargetsOf);
  return listedUnder(listed, (finding) => listed.find((other) => isSecondaryTo(finding, other)), withRelated);
}

function listedUnder<One>(
  groups: One[],
  primaryOf: (one: One) => One | undefined,
  join: (main: One, other: One) => One,
) {
  return groups
    .filter((finding) => !primaryOf(finding))
    .map((primary) => groups.filter((other) => primaryOf(other) === primary).reduce(join, primary));
}

function withTargetsOf<One extends Finding>(main: One, other: One): One {
  return { ...withRelated(main, other), targets: [...new Set([...main.targets, ...other.targets])] };
}

/** A finding that joins one group may link it to another, so this repeats until nothing joins. */
function joinedByCause<One extends Finding>(findings: readonly One[]): One[] {
  const groups: One[] = [];
  for (const finding of findings) {
    const at = groups.findIndex((group) => haveOneCause(group, finding, findings));
    if (at < 0) groups.push(finding);
    else groups[at] = joinFindings(groups[at]!, finding);
  }
  return groups.length < findings.length ? joinedByCause(groups) : groups;
}

/** Two findings of one cause as one. The smaller case becomes the main one, and no failure or target is lost. */
export function joinFindings<One extends Finding>(left: One, right: One): One {
  const joined = isSimpler(rankOf(right), rankOf(left)) ? withRelated(right, left) : withRelated(left, right);
  return {
    ...joined,
    targets: [...new Set([...left.targets, ...right.targets])],
    holdsOn: isSameCase(left, right) ? [...new Set([...left.holdsOn, ...right.holdsOn])] : joined.holdsOn,
    ...(joined.status === 'flaky' && { sightings: sightingsIn([left, right]) }),
  };
}

function rankOf(finding: Finding): number[] {
  const { intermittent, file, shrunk, size, routine } = finding;
  // Each run meets an intermittent failure on other cases, and the one that is already stored must stay.
  const isUnstored = intermittent !== undefined && file === undefined;
  // A decision names its seed, which must therefore stay.
  return [
    Number(!isDecided(finding)),
    Number(!hasReplay(finding)),
    Number(isUnstored),
    Number(!shrunk),
    distanceFromChange(finding),
    size.vertices,
    size.edges,
    variantRank(routine),
  ];
}

export function withRelated<One extends Finding>(main: One, other: One): One {
  const keyOf = (failure: FailureRecord) => [kindOf(failure), ...siteKeysOf(failure)].join();
  const kinds = new Set(failuresOf(main).map(keyOf));
  const { blame, blameReason, reproducer } = main.blame ? main : other;
  const added = failuresOf(other).filter((failure) => !kinds.has(keyOf(failure)));
  return {
    ...main,
    change: main.change ?? other.change,
    blame,
    blameReason,
    reproducer,
    related: [...main.related, ...added],
  };
}

/**
 * A failure in the use of a graph is blamed on the routine that made the graph. It is secondary if the routine that
 * used the graph has a finding of its own, with the same symptom and no trait that this case lacks.
 */
function isSecondaryTo(finding: Finding, primary: Finding): boolean {
  const isOpen = ({ status, defect, needsHistory }: Finding) => status === 'new' && !defect && !needsHistory;
  const isPresent = (trait: string) => finding.traits?.includes(trait) || DERIVED_TRAITS.includes(trait);
  return (
    finding.shownIn !== undefined &&
    primary.routine === cName(finding.shownIn) &&
    !primary.shownIn &&
    !isDecided(finding) &&
    !areKeptApart(finding, primary) &&
    !(finding.change && primary.change) &&
    [finding, primary].every(isOpen) &&
    finding.targets.every((target) => primary.targets.includes(target)) &&
    failuresOf(primary).some(({ symptom, traits }) => symptom === finding.symptom && traits?.every(isPresent))
  );
}
