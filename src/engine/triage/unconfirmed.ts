import { isSimpler } from '../../inputs/order.ts';
import type { Signature } from '../../model/failure.ts';
import { signatureOf } from '../../model/failure.ts';
import type { Finding } from '../../model/finding.ts';

/** The failures of one search that no fresh worker repeated: for each kind, its simplest case and its count. */
export class Unconfirmed {
  count = 0;
  readonly #bySignature = new Map<string, Finding>();

  has(failure: Signature): boolean {
    return this.#bySignature.has(signatureOf(failure));
  }

  add(finding: Finding): void {
    const signature = signatureOf(finding.main.failure);
    const earlier = this.#bySignature.get(signature);
    const complexity = ({ main }: Finding) => main.property.input.complexity(main.inputs);
    const simplest = !earlier || isSimpler(complexity(finding), complexity(earlier)) ? finding : earlier;
    const targets = [...new Set([...simplest.targets, ...finding.targets, ...(earlier?.targets ?? [])])];
    this.#bySignature.set(signature, {
      ...simplest,
      status: 'flaky',
      targets,
      sightings: (earlier?.sightings ?? 0) + 1,
    });
    this.count++;
  }

  /** Failures that keep coming are real, whatever their kind, though no single case shows them. */
  believe(): void {
    for (const [signature, finding] of this.#bySignature)
      this.#bySignature.set(signature, { ...finding, status: 'new', needsHistory: true });
  }

  findings(): Finding[] {
    return [...this.#bySignature.values()];
  }
}
