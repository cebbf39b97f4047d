import type { CaseInputs } from '../../inputs/record.ts';
import { siteOf } from '../../model/death.ts';
import { signatureOf } from '../../model/failure.ts';
import { type FailureRecord, type Finding, failuresOf } from '../../model/finding.ts';
import type { Target } from '../../model/target.ts';
import type { Property } from '../../property/property.ts';
import { joinFindings, withRelated } from '../cause/group.ts';
import { haveOneCause } from '../cause/one-cause.ts';
import { findRepeated, type RepeatPattern, withRepeat } from '../cause/repeats.ts';
import { compareSites, siteKeyOf, siteKeysOf } from '../cause/site.ts';
import type { Evidence } from '../trial.ts';

/** Repeats at a site are not skipped while they cost less than this share of the cases that have run. */
const AFFORDABLE_SHARE = 1 / 10;

interface Entry {
  finding: Finding;
  /** `held`: it waits for its shrink, and until then all that fails alike counts as its repeat. */
  state: 'kept' | 'held' | 'released';
  /** The vertex count of the largest case that is known to shrink to it. */
  mostVertices: number;
  readonly seenTraits: Set<string>;
  /** What all of its repeats have in common, and what they have cost. */
  repeats?: Pick<RepeatPattern, 'traits' | 'minVertices' | 'cost'>;
}

/** The confirmed findings of one property on one subject, and the pattern of each one's repeats, by its place. */
export class SearchFindings {
  readonly #property: Property;
  readonly #targets: readonly Target[];
  readonly #entries: Entry[] = [];

  constructor(property: Property, targets: readonly Target[]) {
    this.#property = property;
    this.#targets = targets;
  }

  findings(): Finding[] {
    return this.#entries.flatMap(({ finding, state }) => (state === 'released' ? [] : [finding]));
  }

  /** `executed`: the cases that the search has run. */
  patterns(executed = 0): RepeatPattern[] {
    return this.#entries.map((entry) => {
      const pattern = this.#patternOf(entry);
      return pattern.seenTraits ? pattern : { ...pattern, cost: pattern.cost - executed * AFFORDABLE_SHARE };
    });
  }

  /** The place of the finding that the evidence repeats, or -1. */
  repeated({ failure, inputs, badAccess, change }: Evidence, target: number, among: 'all' | 'kept' = 'all'): number {
    const patterns = this.#entries.map((entry) =>
      this.#patternOf(among === 'kept' && entry.state === 'held' ? { ...entry, state: 'released' } : entry),
    );
    return findRepeated(patterns, { ...failure, badAccess, change }, this.#property, inputs, target);
  }

  /** Records a finding, or joins it to an earlier one that has the same cause. */
  add(finding: Finding): { readonly joined: Finding; readonly earlier?: Finding } {
    const at = this.#entries.findIndex((one) => one.state === 'kept' && haveOneCause(one.finding, finding));
    const earlier = this.#entries[at]?.finding;
    const joined = earlier ? joinFindings(earlier, finding) : finding;
    if (earlier) this.#entries[at]!.finding = joined;
    else this.#entries.push({ finding, state: 'kept', mostVertices: 0, seenTraits: new Set() });
    const cases = [...this.#ownFailures(finding).map((failure) => failure.case), finding.original];
    for (const one of cases) if (one) this.widen(at, one.inputs as CaseInputs);
    return { joined, earlier };
  }

  /** Lists a failure under a finding, which keeps its own case. */
  relate(at: number, other: Finding): void {
    this.#entries[at]!.finding = withRelated(this.#entries[at]!.finding, other);
  }

  /** Keeps a finding while it waits for its shrink. Gives the function that lets it go. */
  hold(finding: Finding): () => void {
    const entry: Entry = { finding, state: 'held', mostVertices: 0, seenTraits: new Set() };
    this.#entries.push(entry);
    return () => {
      entry.state = 'released';
    };
  }

  /** Gives the findings at a crash's site its first bad access. */
  trace(crash: FailureRecord, badAccess: NonNullable<Finding['badAccess']>): void {
    for (const entry of this.#entries)
      if (!entry.finding.badAccess && compareSites(entry.finding, crash))
        entry.finding = { ...entry.finding, badAccess, site: siteOf(badAccess) };
  }

  /** Widens the pattern of a finding to a case that shrank to it. -1 is the latest finding. */
  widen(at: number, inputs: CaseInputs): void {
    const entry = this.#entries.at(at)!;
    entry.mostVertices = Math.max(entry.mostVertices, this.#property.input.size(inputs).vertices);
    for (const trait of this.#property.input.traits(inputs)) entry.seenTraits.add(trait);
  }

  /** The places of the findings that break the same clause in the same routine, and have no site. */
  failingAlike({ failure }: Evidence): number[] {
    return this.patterns().flatMap(({ signatures }, at) => (signatures.includes(signatureOf(failure)) ? [at] : []));
  }

  /** Takes over what the repeats in one range have made of a pattern. */
  absorb(at: number, before: RepeatPattern, after: RepeatPattern): void {
    if (after === before) return;
    const { traits, minVertices, cost } = this.#patternOf(this.#entries[at]!);
    this.#entries[at]!.repeats = {
      traits: traits.filter((trait) => after.traits.includes(trait)),
      minVertices: Math.min(minVertices, after.minVertices),
      cost: cost + after.cost - before.cost,
    };
  }

  /** Counts a repeat that only showed itself as one when it was confirmed. */
  charge(at: number, { inputs, failure }: Evidence): void {
    const before = this.#patternOf(this.#entries[at]!);
    this.absorb(at, before, withRepeat(before, this.#property, inputs, failure.symptom === 'hang'));
  }

  #ownFailures(finding: Finding): FailureRecord[] {
    return failuresOf(finding).filter(({ property }) => property === this.#property.id);
  }

  #patternOf({ finding, state, mostVertices, seenTraits, repeats }: Entry): RepeatPattern {
    const failures = this.#ownFailures(finding);
    const { traits: own = [], size } = failures[0]!;
    const { traits, minVertices, cost } = repeats ?? { traits: own, minVertices: size.vertices, cost: 0 };
    const isAnyCase = state === 'held' || siteKeyOf(failures[0]!) !== undefined;
    const places = finding.targets.map((id) => this.#targets.findIndex((target) => target.id === id));
    return {
      signatures: failures.filter((failure) => !siteKeyOf(failure)).map(signatureOf),
      sites: failuresOf(finding).flatMap(siteKeysOf),
      traits: state === 'held' ? [] : traits.filter((trait) => own.includes(trait)),
      seenTraits: isAnyCase ? undefined : [...seenTraits],
      minVertices: state === 'held' ? 0 : Math.min(minVertices, size.vertices),
      // Without a trait, only size keeps a defect of tiny graphs apart from one of large graphs.
      maxVertices: isAnyCase || own.length > 0 ? Number.POSITIVE_INFINITY : 2 * mostVertices,
      targets: { kept: places, held: [...this.#targets.keys()], released: [] }[state],
      cost,
    };
  }
}
