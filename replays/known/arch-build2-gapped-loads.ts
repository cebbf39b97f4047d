import { avoidMaking, hasGappedEdgeLoads } from '../shared/architectures.ts';

export default avoidMaking(
  ({ kind, graph }) => kind === 'archBuild2' && graph!.base === 0 && hasGappedEdgeLoads(graph!),
);
