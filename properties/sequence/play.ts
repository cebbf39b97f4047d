import type { Call } from '../../src/property/index.ts';
import { LibraryState, type Rules } from './library-state.ts';
import type { History } from './steps.ts';

/** The calls of the steps, from the init to the exit of their objects. The first graph must be built as `graph`. */
export function play(history: History, rules: Rules = {}, afterStep?: (at: number) => Call[]) {
  const program: Call[] = [];
  const states = {
    same: new LibraryState('same', history, rules, program),
    other: new LibraryState('other', history, rules, program),
  };
  for (const [at, step] of history.steps.entries()) {
    states[step.library].take(step, `step${at + 1}`);
    if (afterStep) program.push(...afterStep(at));
  }
  states.same.close();
  states.other.close();
  return { program, accounts: states.same.accounts };
}
