import { type Evidence, evidenceOf, type Finding } from '../finding/finding.ts';
import { haveOneCause, mergeFindings } from '../finding/group.ts';
import { signatureOf } from '../property/judge.ts';
import type { Property } from '../property/property.ts';
import { findRepeated, type Pattern } from '../search/pattern.ts';
import type { Target } from '../subject/subject.ts';

interface Entry {
  finding: Finding;
  /** The largest case that is known to shrink to it. */
  reach: number;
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
    const reach = this.#property.input.size(finding.original ?? finding.main.inputs).vertices;
    const entry = this.#entries.find((candidate) => haveOneCause(candidate.finding, finding));
    if (!entry) {
      this.#entries.push({ finding, reach, paid: 0 });
      return { merged: finding };
    }
    const earlier = entry.finding;
    entry.finding = mergeFindings(earlier, finding);
    entry.reach = Math.max(entry.reach, reach);
    return { merged: entry.finding, earlier };
  }

  /** Notes that a case of this size shrank into the finding's pattern. */
  extend(at: number, vertices: number): void {
    this.#entries[at]!.reach = Math.max(this.#entries[at]!.reach, vertices);
  }

  pay(at: number, cost: number): void {
    this.#entries[at]!.paid += cost;
  }

  #patternOf({ finding, reach, paid }: Entry): Pattern {
    const evidence = evidenceOf(finding).filter(({ property }) => property === this.#property);
    const { inputs } = evidence[0]!;
    const traits = this.#property.input.traits(inputs);
    return {
      signatures: evidence.map(({ failure }) => signatureOf(failure)),
      traits,
      minVertices: this.#property.input.size(inputs).vertices,
      // With no trait to go by, a defect of tiny graphs must not pass for one of large graphs.
      maxVertices: traits.length > 0 ? Number.POSITIVE_INFINITY : 2 * reach,
      targets: finding.targets.map((target) => this.#targets.indexOf(target)),
      paid,
    };
  }
}
