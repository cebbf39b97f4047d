import { architectureDomains } from '../../properties/mapping/domains.ts';
import { excuse } from '../../src/property/index.ts';

export default [
  excuse(
    architectureDomains,
    ['smallest-terminal'],
    ({ architecture: { kind, subsets } }) => !subsets && (kind === 'archCmpltw' || kind === 'ltleaf'),
  ),
];
