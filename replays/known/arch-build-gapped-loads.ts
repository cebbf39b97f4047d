import { isTarget } from '../../properties/tasks/graph.ts';
import { isTabulated } from '../../src/property/index.ts';
import { avoidMaking, hasGappedEdgeLoads } from '../shared/architectures.ts';
import { avoidAction } from '../shared/sequence-steps.ts';
import { avoidTask } from '../shared/tasks.ts';

export default [
  ...avoidMaking(({ kind, graph }) => isTabulated(kind) && hasGappedEdgeLoads(graph!)),
  ...avoidTask((job) => job.task === 'archBuild0' && isTarget(job) && hasGappedEdgeLoads(job.graph)),
  ...avoidAction('archBuild0', (job) => isTarget(job) && hasGappedEdgeLoads(job.graph)),
];
