import { type Signs, showing, touch } from '../../src/property/index.ts';
import { mappings } from '../shared/allocation.ts';

const signs: Signs = {
  after: /out of memory/,
  diesIn: /^(kgraph(Cost|Fron|MapRbVfloMerge)|mapTerm|arch\w+Dom(Num|Wght|Dist))$/,
};

export default showing(
  signs,
  mappings.map((property) => touch(property, () => true)),
);
