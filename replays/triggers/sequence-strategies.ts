import { mappingFlags } from '../../properties/sequence/lives.ts';
import { type History, jobOf, type Step } from '../../properties/sequence/steps.ts';
import { type Job } from '../../properties/tasks/task.ts';
import { strategySource } from '../../properties/tasks/texts.ts';
import { type Trigger, type Triggers, componentsOf, vertexCount } from '../../src/property/index.ts';
import { avoidSteps, lastChange } from './sequence-steps.ts';

const ORDERS = /^graphOrder(List|Compute)?$/;
const MAPS = /^graph(Part|Repart|Map|Remap)(Fixed|Compute)?$/;

/** The strings of programs neither dissect nor coarsen a graph of this size. */
const [UNDISSECTED, UNCOARSENED] = [4, 8];

/** Defects of methods, which a step meets through the strategy that an earlier step left. */
const loadedMinimumDegree = avoidOrdering('ole=d', ({ graph }) => graph.vertexLoads?.some((load) => load > 1));

export const borrowedStrategyTriggers: Triggers = {
  'separation-edges-no-context': avoidOrdering('e{', ({ graph }) => vertexCount(graph) > UNDISSECTED),
  'order-minimum-degree-isolated': loadedMinimumDegree,
  'order-failure-ignored': loadedMinimumDegree,
  'band-fixed-base': avoidRefining((action, { graph }) => action.endsWith('Fixed') && graph.base === 1),
  'band-anchors-old-part': avoidRefining((action) => action.startsWith('graphRe')),
  'map-refiner-restarts': avoidRefining((_, { graph }) => componentsOf(graph).length > 1),
};

/** Whether the step maps with a strategy that may come to the mapping method f. */
export function usesRefiner(step: Step, history: History): boolean {
  const maker = lastChange('mappingStrategy', step, history);
  const balances = maker?.action === 'stratGraphMapBuild' && mappingFlags(maker).includes('BALANCE');
  return MAPS.test(step.action) && (balances || /^m\{|\}f/.test(borrowedText('stratGraphMap', step, history)));
}

/** Onto a complete target, another algorithm does the work. */
export function mapsUntied(step: Step, history: History): boolean {
  return (
    /^graph(Map|Remap)(Fixed|Compute)?$/.test(step.action) &&
    /^arch(Hcub|Mesh|Torus|Tleaf)/.test(lastChange('target', step, history)?.action ?? '') &&
    borrowedText('stratGraphMap', step, history).includes('map=u')
  );
}

function borrowedText(parser: 'stratGraphMap' | 'stratGraphOrder', step: Step, history: History): string {
  const maker = lastChange(parser === 'stratGraphMap' ? 'mappingStrategy' : 'orderingStrategy', step, history);
  return step.library === 'same' && maker?.action === parser ? strategySource(parser, maker.amount) : '';
}

function avoidOrdering(method: string, test: (job: Job) => boolean | undefined): Trigger[] {
  return avoidSteps(
    (step, history) =>
      ORDERS.test(step.action) &&
      borrowedText('stratGraphOrder', step, history).includes(method) &&
      test(jobOf(step, history)) === true,
  );
}

function avoidRefining(test: (action: string, job: Job) => boolean): Trigger[] {
  return avoidSteps((step, history) => {
    if (!MAPS.test(step.action) || !borrowedText('stratGraphMap', step, history).startsWith('m{')) return false;
    const job = jobOf(step, history);
    return vertexCount(job.graph) > UNCOARSENED && test(step.action, job);
  });
}
