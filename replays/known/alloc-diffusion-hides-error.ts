import { type Signs, showing, touch } from '../../src/property/index.ts';
import { mappings, mayCoarsen } from '../shared/allocation.ts';

const after = /^bgraphBipartDfLoop: out of memory/;

const signs: Signs = { after, diesIn: /^bgraph\w+$/ };

export default showing(
  signs,
  mappings.map((property) => touch(property, mayCoarsen)),
);
