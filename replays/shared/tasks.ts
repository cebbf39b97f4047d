import { boundGraph } from '../../properties/context/bound-graph.ts';
import { untouchedGraph } from '../../properties/sequence/untouched.ts';
import type { Job } from '../../properties/tasks/task.ts';
import { type Trigger, touch } from '../../src/property/index.ts';

/** In each property that performs any one task on a graph. */
export function touchTask(applies: (job: Job & { readonly task: string }) => boolean): Trigger[] {
  return [touch(boundGraph, applies), touch(untouchedGraph, applies)];
}
