import { builders } from '../../properties/strategy/builders.ts';
import { needs64Bits, stopped } from '../../src/property/index.ts';
import { OVERFLOW } from '../shared/sanitized.ts';

export default [
  stopped(builders, OVERFLOW, /^SCOTCH_stratGraph(Map|PartOvl)Build$/, ({ count }) => needs64Bits(20 * count)),
];
