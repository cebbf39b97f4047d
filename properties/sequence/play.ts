import type { Call } from '../../src/property/index.ts';
import type { History } from './steps.ts';
import { type Rules, World } from './world.ts';

/** The calls of the steps, from the birth to the end of their objects. The first graph must be built as `graph`. */
export function play(history: History, rules: Rules = {}, afterStep?: (at: number) => Call[]) {
  const program: Call[] = [];
  const worlds = {
    same: new World('same', history, rules, program),
    other: new World('other', history, rules, program),
  };
  for (const [at, step] of history.steps.entries()) {
    worlds[step.library].take(step, `step${at + 1}`);
    if (afterStep) program.push(...afterStep(at));
  }
  worlds.same.close();
  worlds.other.close();
  return { program, accounts: worlds.same.accounts };
}
