import { conservation } from '../../properties/sequence/conservation.ts';
import { exclusivity } from '../../properties/sequence/exclusivity.ts';
import { changes } from '../../properties/sequence/lifecycles.ts';
import { jobsOf, lookAlike } from '../../properties/sequence/look-alike.ts';
import { orderOfCalls } from '../../properties/sequence/order.ts';
import { type History, jobOf, type Step } from '../../properties/sequence/steps.ts';
import { tasks } from '../../properties/tasks/index.ts';
import type { Job } from '../../properties/tasks/task.ts';
import { STRATEGY_TEXTS } from '../../properties/tasks/texts.ts';
import { type Property, type Trigger, touch } from '../../src/property/index.ts';

const programs: readonly Property<History>[] = [orderOfCalls, exclusivity, conservation];

export const parsers = Object.keys(STRATEGY_TEXTS) as (keyof typeof STRATEGY_TEXTS)[];

export function touchSteps(test: (step: Step, history: History) => boolean): Trigger[] {
  return programs.map((program) => touch(program, (history) => history.steps.some((step) => test(step, history))));
}

export function touchAction(action: string, test: (job: Job) => boolean): Trigger[] {
  return [
    ...touchSteps((step, history) => step.action === action && test(jobOf(step, history))),
    ...(action in tasks
      ? [touch(lookAlike, (inputs) => inputs.task === action && Object.values(jobsOf(inputs)).some(test))]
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
