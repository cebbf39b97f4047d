import { signatureOf } from '../../model/failure.ts';
import { type Evidence, evidenceOf, type Finding } from '../../model/finding.ts';
import type { CaseInputs, Property } from '../../property/property.ts';
import type { Target } from '../../subjects/subject.ts';
import { haveOneCause, mergeFindings } from './group.ts';
import { findRepeated, type Pattern } from './repeats.ts';

interface Entry {
  finding: Finding;
  /** The largest case that is known to shrink to it. */
  reach: number;
  readonly seenTraits: Set<string>;
  paid: number;
}

/** The new findings of one property on one subject, and what counts as a repeat of each. */
export class Ledger {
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

  patterns(): Pattern[] {
    return this.#entries.map((entry) => this.#patternOf(entry));
  }

  /** Which finding the evidence repeats, or -1. */
  repeated({ failure, inputs }: Evidence, target: number): number {
    return findRepeated(this.patterns(), failure, this.#property, inputs, target);
  }

  /** Records a finding, as a symptom of an earlier one if they have one cause. Gives both as they were before. */
  add(finding: Finding): { readonly merged: Finding; readonly earlier?: Finding } {
    const at = this.#entries.findIndex((candidate) => haveOneCause(candidate.finding, finding));
    const earlier = this.#entries[at]?.finding;
    const merged = earlier ? mergeFindings(earlier, finding) : finding;
    if (earlier) this.#entries[at]!.finding = merged;
    else this.#entries.push({ finding, reach: 0, seenTraits: new Set(), paid: 0 });
    for (const { property, inputs } of evidenceOf(finding)) if (property === this.#property) this.extend(at, inputs);
    if (finding.original) this.extend(at, finding.original);
    return { merged, earlier };
  }

  /** Notes that this case shrank into the pattern of a finding. -1 is the latest. */
  extend(at: number, inputs: CaseInputs): void {
    const entry = this.#entries.at(at)!;
    entry.reach = Math.max(entry.reach, this.#property.input.size(inputs).vertices);
    for (const trait of this.#property.input.traits(inputs)) entry.seenTraits.add(trait);
  }

  /** The places of the findings that break the same clause in the same routine. */
  failingAlike({ failure }: Evidence): number[] {
    return this.patterns().flatMap(({ signatures }, at) => (signatures.includes(signatureOf(failure)) ? [at] : []));
  }

  pay(at: number, cost: number): void {
    this.#entries[at]!.paid += cost;
  }

  #patternOf({ finding, reach, seenTraits, paid }: Entry): Pattern {
    const evidence = evidenceOf(finding).filter(({ property }) => property === this.#property);
    const { inputs } = evidence[0]!;
    const traits = this.#property.input.traits(inputs);
    return {
      signatures: evidence.map(({ failure }) => signatureOf(failure)),
      traits,
      seenTraits: [...seenTraits],
      minVertices: this.#property.input.size(inputs).vertices,
      // With no trait to go by, a defect of tiny graphs must not pass for one of large graphs.
      maxVertices: traits.length > 0 ? Number.POSITIVE_INFINITY : 2 * reach,
      targets: finding.targets.map((target) => this.#targets.indexOf(target)),
      paid,
    };
  }
}
