import { boundGraph } from '../../properties/context/bound-graph.ts';
import { isTarget } from '../../properties/tasks/graph.ts';
import { avoid, isTabulated } from '../../src/property/index.ts';
import { avoidMaking, hasGappedEdgeLoads } from '../shared/architectures.ts';
import { avoidAction } from '../shared/sequence-steps.ts';

export default [
  ...avoidMaking(({ kind, graph }) => isTabulated(kind) && hasGappedEdgeLoads(graph!)),
  avoid(boundGraph, (job) => job.task === 'archBuild0' && isTarget(job) && hasGappedEdgeLoads(job.graph)),
  ...avoidAction('archBuild0', (job) => isTarget(job) && hasGappedEdgeLoads(job.graph)),
];
