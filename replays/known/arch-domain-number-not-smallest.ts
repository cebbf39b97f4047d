import { architectureDomains } from '../../properties/mapping/domains.ts';
import { excuse, type Outputs } from '../../src/property/index.ts';

export default [
  excuse(
    architectureDomains,
    ['smallest-terminal'],
    ({ architecture: { kind, subsets } }, outputs) =>
      !subsets && (kind === 'archCmpltw' || kind === 'ltleaf') && namesFirstHalves(outputs),
  ),
];

/** The first terminal in storage lies in the first half, so each domain that is split has the number of that half. */
function namesFirstHalves(outputs: Outputs): boolean {
  const halves = outputs.names().filter((name) => name.endsWith('0.number'));
  const numberOfParent = (half: string) => outputs.number(half.replace('0.number', '.number'));
  return halves.length > 0 && halves.every((half) => outputs.number(half) === numberOfParent(half));
}
