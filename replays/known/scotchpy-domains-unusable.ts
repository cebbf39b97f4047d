import { architectureDomains } from '../../properties/mapping/domains.ts';
import { excuse } from '../../src/property/index.ts';

export default [
  excuse(
    architectureDomains,
    ['succeeds'],
    (_inputs, _outputs, { facts }) => facts.raised?.includes("'archdomptr'") === true,
  ),
];
