import { isSimpler } from '../../inputs/order.ts';
import { type Signature, signatureOf } from '../../model/failure.ts';
import type { Finding } from '../../model/finding.ts';

/** The failures of one search that no fresh worker repeated: for each kind, its simplest case and its count. */
export class Unconfirmed {
  count = 0;
  readonly #bySignature = new Map<string, { finding: Finding; complexity: readonly number[] }>();

  has(failure: Signature): boolean {
    return this.#bySignature.has(signatureOf(failure));
  }

  add(finding: Finding, complexity: readonly number[]): void {
    const earlier = this.#bySignature.get(signatureOf(finding));
    const simplest = !earlier || isSimpler(complexity, earlier.complexity) ? { finding, complexity } : earlier;
    const targets = [
      ...new Set([...simplest.finding.targets, ...finding.targets, ...(earlier?.finding.targets ?? [])]),
    ];
    const sightings = (earlier?.finding.sightings ?? 0) + 1;
    const counted: Finding = { ...simplest.finding, status: 'flaky', targets, sightings };
    this.#bySignature.set(signatureOf(finding), { ...simplest, finding: counted });
    this.count++;
  }

  /** Frequent failures of any kind count as new findings, even though no single case reproduces them. */
  markAllAsNew(): void {
    for (const entry of this.#bySignature.values())
      entry.finding = { ...entry.finding, status: 'new', needsHistory: true };
  }

  findings(): Finding[] {
    return [...this.#bySignature.values()].map(({ finding }) => finding);
  }
}
