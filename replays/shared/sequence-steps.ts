import { conservation } from '../../properties/sequence/conservation.ts';
import { exclusivity } from '../../properties/sequence/exclusivity.ts';
import { changes } from '../../properties/sequence/lifecycles.ts';
import { jobsOf, lookAlike } from '../../properties/sequence/look-alike.ts';
import { orderOfCalls } from '../../properties/sequence/order.ts';
import { type History, jobOf, type Step } from '../../properties/sequence/steps.ts';
import { tasks } from '../../properties/tasks/index.ts';
import type { Job } from '../../properties/tasks/task.ts';
import { STRATEGY_TEXTS } from '../../properties/tasks/texts.ts';
import { avoid, type Property, type Trigger } from '../../src/property/index.ts';

const programs: readonly Property<History>[] = [orderOfCalls, exclusivity, conservation];

export const parsers = Object.keys(STRATEGY_TEXTS) as (keyof typeof STRATEGY_TEXTS)[];

export function avoidSteps(test: (step: Step, history: History) => boolean): Trigger[] {
  return programs.map((program) => avoid(program, (history) => history.steps.some((step) => test(step, history))));
}

export function avoidAction(action: string, test: (job: Job) => boolean): Trigger[] {
  return [
    ...avoidSteps((step, history) => step.action === action && test(jobOf(step, history))),
    ...(action in tasks
      ? [avoid(lookAlike, (inputs) => inputs.task === action && Object.values(jobsOf(inputs)).some(test))]
      : []),
  ];
}

/** The step that left an object as this step finds it. */
export function lastChange(kind: string, step: Step, { steps }: History): Step | undefined {
  return steps
    .slice(0, steps.indexOf(step))
    .findLast(({ action, library }) => library === step.library && changes[action]?.kind === kind);
}

export function wordsIn(text: string): string[] {
  return text.trim().split(/\s+/);
}
