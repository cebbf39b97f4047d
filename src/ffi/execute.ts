import { NEEDS_MPI } from '../case/distribution.ts';
import type { Damage, Observation, Returned, Unsupported } from '../case/observation.ts';
import type { Call, Program } from '../case/program.ts';
import { forgetRelease, releaseOf } from '../case/releases.ts';
import { type RoutineName, routineNames, routines } from '../case/routines/index.ts';
import type { Role, Routine } from '../case/routines/roles.ts';
import { Arena } from './arena.ts';
import { factOf, obstacleToFact } from './facts.ts';
import { type Accounts, canMeterHeap, charge, metered } from './heap.ts';
import { Invocation } from './invocation.ts';
import { withLeaks } from './leaks.ts';
import { isSanitized } from './libc.ts';
import type { Library } from './library.ts';
import { Memory } from './memory.ts';

export interface Setting {
  readonly library: Library;
  /** The other width in this process, if there is one. */
  readonly other?: Library | undefined;
  readonly isRank?: true;
  /** Told which routine is about to run (its place in `routineNames`), and -1 once it has returned. */
  readonly watcher: (routine: number) => void;
  /** Inspecting the buffers after each call names the routine that damaged one; inspecting them once is faster. */
  readonly inspect: 'each-call' | 'once';
}

/** A routine's entry, in one shape for all routines, which keeps the loop below fast. */
interface Plan {
  readonly index: number;
  readonly entry: Routine;
  readonly returns: Routine['returns'];
  readonly parameters: readonly string[];
  readonly roles: readonly Role[];
  readonly releasedBy: RoutineName | undefined;
  readonly rewritesInputs: boolean;
}

const plans = new Map<RoutineName, Plan>(
  routineNames.map((name, index) => {
    const entry: Routine = routines[name];
    const [parameters, roles] = [Object.keys(entry.parameters), Object.values(entry.parameters)];
    const releasedBy = entry.releasedBy as RoutineName | undefined;
    return [
      name,
      {
        index,
        entry,
        returns: entry.returns,
        parameters,
        roles,
        releasedBy,
        rewritesInputs: entry.rewritesInputs === true,
      },
    ];
  }),
);

const arena = new Arena();

/** Runs a program in this process, which it may well kill. */
export function execute(program: Program, setting: Setting): Observation {
  let metersHeap = false;
  for (const call of program) {
    const obstacle = obstacleTo(call, setting);
    if (obstacle) return obstacle;
    if (call.heap !== undefined) metersHeap = true;
  }
  if (!metersHeap) return run(program, setting);
  if (isSanitized)
    return { kind: 'unsupported', reason: 'the heap cannot be measured under a sanitizer', byDesign: true };
  if (!canMeterHeap) return { kind: 'unsupported', reason: 'measuring the heap needs glibc 2.33 or later' };
  return withLeaks((accounts) => run(program, setting, accounts));
}

function run(program: Program, setting: Setting, accounts?: Accounts): Returned {
  arena.reset();
  const memory = new Memory();
  const damage: Damage[] = [];
  const releases: Call[] = [];
  const perform = (call: Call, plan: Plan) =>
    call.heap === undefined
      ? invoke(call, plan, setting, memory, damage)
      : charge(accounts!, call.heap, () => invoke(call, plan, setting, memory, damage));
  let failed: Returned['failed'];
  for (const call of program) {
    if (call.library && !setting.other) continue;
    if (call.ifSucceeded !== undefined && memory.get(call.ifSucceeded) !== 0) continue;
    if (call.facts) for (const fact of call.facts) memory.set(fact, factOf(fact, setting.library, setting.other));
    if (call.ifExported && !setting.library.routine(call.routine)) continue;
    const plan = plans.get(call.routine)!;
    const returned = perform(call, plan);
    const refused = plan.returns === 'status' && returned !== (plan.entry.success ?? 0);
    if (refused && call.result === undefined) failed = { routine: call.routine, status: returned };
    if (failed || (call.stopUnless !== undefined && returned !== call.stopUnless)) break;
    forgetRelease(releases, call);
    if (plan.releasedBy && !refused) releases.push(releaseOf(call));
  }
  const values = memory.values();
  for (const call of releases.reverse()) perform(call, plans.get(call.routine)!);
  if (setting.inspect === 'once') memory.inspect(program.at(-1)!.routine, damage);
  return failed ? { kind: 'returned', values, damage, failed } : { kind: 'returned', values, damage };
}

function obstacleTo(call: Call, setting: Setting): Unsupported | undefined {
  const library = call.library ? setting.other : setting.library;
  if (!library && call.library === 'other-if-any') return undefined;
  if (!library) return { kind: 'unsupported', reason: 'it needs both widths in one process' };
  if (call.rank !== undefined && !setting.isRank) return { kind: 'unsupported', reason: NEEDS_MPI };
  if (call.needsWidth && library.facts.width < call.needsWidth)
    return { kind: 'unsupported', reason: TOO_WIDE, byDesign: true };
  if (!library.routine(call.routine) && !call.ifExported)
    return { kind: 'unsupported', reason: library.whyAbsent(call.routine) };
  return call.facts?.map((fact) => obstacleToFact(fact, library)).find(Boolean);
}

const TOO_WIDE = 'it needs 64-bit integers';

function invoke(call: Call, plan: Plan, setting: Setting, memory: Memory, damage: Damage[]): number {
  const library = call.library ? setting.other! : setting.library;
  const invocation = new Invocation(call, library, memory, arena);
  const args: (number | bigint)[] = new Array(plan.roles.length);
  for (let at = 0; at < args.length; at++) args[at] = invocation.pass(plan.parameters[at]!, plan.roles[at]!);
  // Collecting follows pointers that the routine gave, so a death there is still the routine's.
  setting.watcher(plan.index);
  const routine = library.routine(call.routine)!;
  const returned = Number((call.heap === undefined ? routine : metered(routine))(...args) ?? 0);
  invocation.finish(plan.returns, returned);
  setting.watcher(-1);
  if (plan.rewritesInputs) memory.acceptInputsAsTheyAre();
  if (setting.inspect === 'each-call') memory.inspect(call.routine, damage);
  return returned;
}
