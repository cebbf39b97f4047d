import { isThreaded } from '../../properties/checks/one-thread.ts';
import { componentsOf } from '../../src/property/index.ts';
import { excuseRefusal } from '../shared/architectures.ts';

// Each component ends as one isolated vertex, and a thread only matches those of its own share.
export default excuseRefusal(
  'archBuild2',
  ({ graph }, inputs) => isThreaded(inputs) && graph !== undefined && componentsOf(graph).length > 1,
  /cannot coarsen graph/,
);
