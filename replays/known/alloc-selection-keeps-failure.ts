import { type Signs, showing, touch } from '../../src/property/index.ts';
import { ANYWHERE, excuseSuccessAfter, mappings } from '../shared/allocation.ts';

// Greedy growing is the one method that has written parts by the time it fails.
const after = /^bgraphBipartGg: out of memory \(3\)/;

const signs: Signs = { after, diesIn: ANYWHERE };

export default showing(
  signs,
  mappings.flatMap((property) => [touch(property, () => true), excuseSuccessAfter(after, property)]),
);
