import { metisPartition } from '../../properties/metis/partition.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = { diesIn: /^\w*METIS_\w*PartGraph\w*$/ };

export default showing(signs, [
  touch(metisPartition, ({ method, tolerance }) => method === 'Kway' && tolerance === null),
]);
