import { boundGraph } from '../../properties/context/bound-graph.ts';
import { untouchedGraph } from '../../properties/sequence/untouched.ts';
import type { Job } from '../../properties/tasks/task.ts';
import { avoid, type Trigger } from '../../src/property/index.ts';

/** In each property that performs any one task on a graph. */
export function avoidTask(applies: (job: Job & { readonly task: string }) => boolean): Trigger[] {
  return [avoid(boundGraph, applies), avoid(untouchedGraph, applies)];
}
