import { AFFORDABLE_DEPTH, avoidMaking, unmatchedCount } from '../shared/architectures.ts';

export default avoidMaking(
  ({ kind, graph, subsets }) =>
    kind === 'archBuild2' && subsets !== undefined && unmatchedCount(graph!) > AFFORDABLE_DEPTH,
);
