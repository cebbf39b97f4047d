import { type Signs, showing, touch } from '../../src/property/index.ts';
import { mappings } from '../shared/allocation.ts';

const signs: Signs = {
  after: /^bgraphBipartFmResize: out of memory/,
  diesIn: /^bgraphBipartFm$/,
  loopsIn: /^bgraphBipartFm$/,
};

export default showing(
  signs,
  mappings.map((property) => touch(property, () => true)),
);
