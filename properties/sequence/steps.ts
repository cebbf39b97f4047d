import {
  call,
  choiceInput,
  defineInput,
  type Fields,
  type Graph,
  graphInput,
  type Input,
  nameInput,
  numberInput,
  type RoutineName,
  recordInput,
  stepsInput,
} from '../../src/property/index.ts';
import { RANDOM_TASKS, taskNames } from '../tasks/index.ts';
import { OF_CUT_TEXT, standaloneTasks } from '../tasks/standalone.ts';
import type { Job, Task } from '../tasks/task.ts';
import { LARGEST_AMOUNT } from '../tasks/texts.ts';
import { changes } from './lifecycles.ts';

/** One step of a program. Whatever it needs is initialised first, so any step can be dropped. */
export interface Step {
  readonly action: string;
  readonly amount: number;
  readonly graph: 'first' | 'second';
  /** Where an object that the step initialises lies: in the caller's storage, or in memory from `*Alloc`. */
  readonly storage: 'own' | 'allocated';
  readonly library: 'same' | 'other';
}

/** The inputs that every program has. */
export interface History {
  readonly graph: Graph;
  readonly steps: readonly Step[];
  readonly secondGraph: Graph;
}

/** Steps that move the global generator. */
export const draws: Readonly<Record<string, Task>> = {
  randomSeed: ({ amount }) => [call('randomSeed', { seed: 1000 * amount })],
  randomReset: () => [call('randomReset')],
  randomVal: ({ amount }) => [call('randomVal', { limit: amount })],
};

const ACTIONS = [
  taskNames,
  RANDOM_TASKS,
  RANDOM_TASKS,
  ...[changes, changes, standaloneTasks, draws].map(Object.keys),
].flat();

const FIELDS: Fields<Step> = {
  action: nameInput<string>(ACTIONS),
  amount: numberInput(1, LARGEST_AMOUNT),
  graph: choiceInput(['first', 'second']),
  storage: choiceInput(['own', 'own', 'allocated'], () => 'allocated objects'),
  library: choiceInput(['same', 'same', 'same', 'other'], () => 'other library'),
};

/** Leaks are only measured in the library under test, and no action is likelier to leak than another. */
export const METERED_STEPS: Fields<Step> = {
  ...FIELDS,
  action: nameInput([...new Set(ACTIONS)]),
  library: defineInput({ ...FIELDS.library, draw: () => 'same' }),
};

/** The call whose result is compared. It shrinks, so that a crashing step is one finding whatever the probe. */
export const probeInput = choiceInput(RANDOM_TASKS, (name) => name);

const secondGraph = graphInput({ largest: 24 });

// A user's graph takes the place of the first graph only.
const { refuses: _refuses, withGraph: _withGraph, ...alwaysDrawn } = secondGraph;

export function historyInputs(
  mostSteps: number,
  fields = FIELDS,
): { readonly [Name in keyof History]: Input<History[Name]> } {
  return {
    graph: graphInput({ largest: 2000, keptSmall: 70 }),
    steps: stepsInput(recordInput(fields), mostSteps, showStep),
    secondGraph: defineInput({
      ...alwaysDrawn,
      draw: (dice, { maxVertices }) => secondGraph.draw(dice, { maxVertices }),
    }),
  };
}

export function exposureOfSteps({ steps }: History): 'bad-input' | undefined {
  return steps.some(({ action }) => action.endsWith(OF_CUT_TEXT)) ? 'bad-input' : undefined;
}

export function jobOf(step: Step, history: History): Job {
  return { graph: step.graph === 'first' ? history.graph : history.secondGraph, amount: step.amount };
}

export function routineOf(action: string): RoutineName {
  return action.split(' ')[0] as RoutineName;
}

function showStep({ action, graph, storage, library }: Step): string {
  const notes = [
    graph === 'second' && 'second graph',
    storage === 'allocated' && 'allocated objects',
    library === 'other' && 'other library',
  ];
  return [action, ...notes.filter(Boolean)].join(', ');
}
