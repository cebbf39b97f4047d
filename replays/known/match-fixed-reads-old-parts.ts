import { componentsOf, type Signs, showing } from '../../src/property/index.ts';
import { touchKWay } from '../shared/k-way.ts';

const signs: Signs = { diesIn: /^graphMatch\w*$/ };

// A component becomes an isolated vertex once it is coarse enough.
export default showing(
  signs,
  touchKWay(({ graph, fixed }) => fixed !== undefined && componentsOf(graph).length > 1),
);
