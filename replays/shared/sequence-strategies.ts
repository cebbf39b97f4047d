import { type History, jobOf, type Step } from '../../properties/sequence/steps.ts';
import type { Job } from '../../properties/tasks/task.ts';
import { strategySource } from '../../properties/tasks/texts.ts';
import { type Trigger, vertexCount } from '../../src/property/index.ts';
import { lastChange, touchSteps } from './sequence-steps.ts';

const ORDERS = /^graphOrder(List|Compute)?$/;

export const MAPS = /^graph(Part|Repart|Map|Remap)(Fixed|Compute)?$/;

/** The strategy strings of the sequence properties do not coarsen a graph of this size. */
const UNCOARSENED = 8;

/** Steps that order a graph with loads by minimum degree, through a strategy that an earlier step parsed. */
export const touchLoadedMinimumDegree = touchOrdering('ole=d', ({ graph }) =>
  graph.vertexLoads?.some((load) => load > 1),
);

export function borrowedText(parser: 'stratGraphMap' | 'stratGraphOrder', step: Step, history: History): string {
  const maker = lastChange(parser === 'stratGraphMap' ? 'mappingStrategy' : 'orderingStrategy', step, history);
  return step.library === 'same' && maker?.action === parser ? strategySource(parser, maker.amount) : '';
}

export function touchOrdering(method: string, test: (job: Job) => boolean | undefined): Trigger[] {
  return touchSteps(
    (step, history) =>
      ORDERS.test(step.action) &&
      borrowedText('stratGraphOrder', step, history).includes(method) &&
      test(jobOf(step, history)) === true,
  );
}

export function touchRefining(test: (action: string, job: Job) => boolean): Trigger[] {
  return touchSteps((step, history) => {
    if (!MAPS.test(step.action) || !borrowedText('stratGraphMap', step, history).startsWith('m{')) return false;
    const job = jobOf(step, history);
    return vertexCount(job.graph) > UNCOARSENED && test(step.action, job);
  });
}
