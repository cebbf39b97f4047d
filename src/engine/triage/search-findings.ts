import type { CaseInputs } from '../../inputs/record.ts';
import { signatureOf } from '../../model/failure.ts';
import { type FailureRecord, type Finding, failuresOf } from '../../model/finding.ts';
import type { Target } from '../../model/target.ts';
import type { Property } from '../../property/property.ts';
import { joinFindings } from '../cause/group.ts';
import { haveOneCause } from '../cause/one-cause.ts';
import { findRepeated, type RepeatPattern } from '../cause/repeats.ts';
import type { Evidence } from '../trial.ts';

interface Entry {
  finding: Finding;
  /** The vertex count of the largest case that is known to shrink to it. */
  mostVertices: number;
  readonly seenTraits: Set<string>;
  cost: number;
}

/** The confirmed findings of one property on one subject, and the pattern of each one's repeats. */
export class SearchFindings {
  readonly #property: Property;
  readonly #targets: readonly Target[];
  readonly #entries: Entry[] = [];

  constructor(property: Property, targets: readonly Target[]) {
    this.#property = property;
    this.#targets = targets;
  }

  findings(): Finding[] {
    return this.#entries.map(({ finding }) => finding);
  }

  patterns(): RepeatPattern[] {
    return this.#entries.map((entry) => this.#patternOf(entry));
  }

  /** The index of the finding that the evidence repeats, or -1. */
  repeated({ failure, inputs }: Evidence, target: number): number {
    return findRepeated(this.patterns(), failure, this.#property, inputs, target);
  }

  /** Records a finding, or joins it to an earlier one that has the same cause. */
  add(finding: Finding): { readonly joined: Finding; readonly earlier?: Finding } {
    const at = this.#entries.findIndex((candidate) => haveOneCause(candidate.finding, finding));
    const earlier = this.#entries[at]?.finding;
    const joined = earlier ? joinFindings(earlier, finding) : finding;
    if (earlier) this.#entries[at]!.finding = joined;
    else this.#entries.push({ finding, mostVertices: 0, seenTraits: new Set(), cost: 0 });
    const cases = [...this.#ownFailures(finding).map((failure) => failure.case), finding.original];
    for (const one of cases) if (one) this.widen(at, one.inputs as CaseInputs);
    return { joined, earlier };
  }

  /** Widens the pattern of a finding to a case that shrank to it. -1 is the latest finding. */
  widen(at: number, inputs: CaseInputs): void {
    const entry = this.#entries.at(at)!;
    entry.mostVertices = Math.max(entry.mostVertices, this.#property.input.size(inputs).vertices);
    for (const trait of this.#property.input.traits(inputs)) entry.seenTraits.add(trait);
  }

  /** The indices of the findings that break the same clause in the same routine. */
  failingAlike({ failure }: Evidence): number[] {
    return this.patterns().flatMap(({ signatures }, at) => (signatures.includes(signatureOf(failure)) ? [at] : []));
  }

  addCost(at: number, cost: number): void {
    this.#entries[at]!.cost += cost;
  }

  #ownFailures(finding: Finding): FailureRecord[] {
    return failuresOf(finding).filter(({ property }) => property === this.#property.id);
  }

  #patternOf({ finding, mostVertices, seenTraits, cost }: Entry): RepeatPattern {
    const failures = this.#ownFailures(finding);
    const { traits = [], size } = failures[0]!;
    return {
      signatures: failures.map(signatureOf),
      traits,
      seenTraits: [...seenTraits],
      minVertices: size.vertices,
      // Without a trait, only size keeps a defect of tiny graphs apart from one of large graphs.
      maxVertices: traits.length > 0 ? Number.POSITIVE_INFINITY : 2 * mostVertices,
      targets: finding.targets.map((id) => this.#targets.findIndex((target) => target.id === id)),
      cost,
    };
  }
}
