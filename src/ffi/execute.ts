import type { Damage, Observation, Returned } from '../case/observation.ts';
import type { Call, Program } from '../case/program.ts';
import { cName, type RoutineName, routineNames, routines } from '../case/routines/index.ts';
import type { Role, Routine } from '../case/routines/roles.ts';
import { Arena } from './arena.ts';
import { Frame } from './frame.ts';
import type { Library } from './library.ts';

/** Told which routine is about to run (its place in `routineNames`), and -1 once it has returned. */
export type CallWatcher = (routine: number) => void;

interface Plan extends Routine {
  readonly index: number;
  readonly roles: readonly (readonly [string, Role])[];
}

const plans = new Map<RoutineName, Plan>(
  routineNames.map((name, index) => {
    const routine: Routine = routines[name];
    return [name, { ...routine, index, roles: Object.entries(routine.parameters) }];
  }),
);

const arena = new Arena();

/**
 * Runs a program on a library in this process, which it may well kill.
 * Inspecting the buffers after each call names the routine that damaged one; inspecting them once is faster.
 */
export function execute(
  program: Program,
  library: Library,
  watcher: CallWatcher,
  inspect: 'each-call' | 'once',
): Observation {
  const missing = program.find(({ routine }) => !library.routine(routine));
  if (missing) return { kind: 'unsupported', reason: `the library does not export ${cName(missing.routine)}` };
  arena.reset();
  const frame = new Frame(library, arena);
  const damage: Damage[] = [];
  const releases: Call[] = [];
  let failed: Returned['failed'];

  const invoke = (call: Call, plan: Plan): number => {
    const args = plan.roles.map(([parameter, role]) => frame.pass(call, parameter, role));
    watcher(plan.index);
    const result = library.routine(call.routine)!(...args);
    watcher(-1);
    if (inspect === 'each-call') frame.inspect(call.routine, damage);
    return Number(result);
  };

  for (const call of program) {
    const plan = plans.get(call.routine)!;
    const result = invoke(call, plan);
    if (call.result !== undefined) frame.keep(call.result, result);
    else if (plan.returns === 'status' && result !== 0) failed = { routine: call.routine, status: result };
    if (failed) break;
    if (plan.releasedBy) releases.push({ routine: plan.releasedBy as RoutineName, args: call.args });
  }
  const values = frame.values();
  for (const call of releases.reverse()) invoke(call, plans.get(call.routine)!);
  if (inspect === 'once') frame.inspect(program.at(-1)!.routine, damage);
  return failed ? { kind: 'returned', values, damage, failed } : { kind: 'returned', values, damage };
}
