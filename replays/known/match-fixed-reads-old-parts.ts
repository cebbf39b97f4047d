import { componentsOf } from '../../src/property/index.ts';
import { avoidKWay } from '../shared/k-way.ts';

// A component becomes an isolated vertex once it is coarse enough.
export default avoidKWay(({ graph, fixed }) => fixed !== undefined && componentsOf(graph).length > 1);
