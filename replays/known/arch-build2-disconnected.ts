import { componentsOf } from '../../src/property/index.ts';
import { avoidMaking } from '../shared/architectures.ts';

export default avoidMaking(
  ({ kind, graph }) => kind === 'archBuild2' && graph!.base === 0 && componentsOf(graph!).length > 1,
);
