import { isDeepStrictEqual } from 'node:util';
import { cancelCleanUp, cleanUpOf } from '../../../model/clean-up.ts';
import { NEEDS_MPI } from '../../../model/distribution.ts';
import {
  type Damage,
  jointUsage,
  type Observation,
  type Returned,
  type Unsupported,
  type Usage,
} from '../../../model/observation.ts';
import type { Call, Program } from '../../../model/program.ts';
import { wrappedBy } from '../../../model/routines/index.ts';
import { type Plan, planOf } from '../../../model/routines/plans.ts';
import { inC, statusesLost, wrapperIn } from '../../../model/wrapping.ts';
import { compareVersions } from '../../../support/versions.ts';
import { openReserveIfKept } from './allowance.ts';
import { Arena } from './arena.ts';
import { factOf, obstacleToFact } from './facts.ts';
import { failingAt, withFailingAllocation } from './failing-allocation.ts';
import { type Accounts, canMeterHeap, charge, metered } from './heap.ts';
import { Invocation } from './invocation.ts';
import { withLeaks } from './leaks.ts';
import { isSanitized } from './libc.ts';
import type { Library } from './library.ts';
import { Memory } from './memory.ts';
import { withOwnThreads } from './own-threads.ts';
import { withUsage } from './usage.ts';
import { WrapperCall } from './wrapper-call.ts';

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

const arena = new Arena();

/** Runs a program in this process, which may crash as a result. */
export function execute(program: Program, setting: Setting): Observation {
  const plans = program.map(({ routine }) => planOf(routine));
  const wrapper = wrapperIn(program);
  // fortran/exports judges whether a wrapper should be there.
  if (wrapper && !setting.library.routine(wrapper))
    return { kind: 'unsupported', reason: setting.library.whyAbsent(wrapper), byDesign: true };
  let metersHeap = false;
  let threaded: Call | undefined;
  let failing: Call | undefined;
  for (let at = 0; at < program.length; at++) {
    const call = program[at]!;
    const obstacle = obstacleTo(call, plans[at]!, setting);
    if (obstacle) return obstacle;
    if (call.heap !== undefined) metersHeap = true;
    if (call.threads) threaded = call;
    if (call.failingAllocation) failing = call;
  }
  if (failing) return withFailingAllocation(program, failing, setting.library, () => run(program, plans, setting));
  if (wrapper) return runBesideC(program, plans, setting, planOf(wrapper));
  if (threaded && metersHeap)
    return { kind: 'unsupported', reason: "the heap cannot be measured with Scotch's own threads", byDesign: true };
  if (threaded) return withOwnThreads(threaded, () => run(program, plans, setting));
  if (!metersHeap) return run(program, plans, setting);
  if (isSanitized)
    return { kind: 'unsupported', reason: 'the heap cannot be measured under a sanitizer', byDesign: true };
  if (!canMeterHeap) return { kind: 'unsupported', reason: 'measuring the heap needs glibc 2.33 or later' };
  return withLeaks((accounts) => run(program, plans, setting, accounts));
}

/** C runs twice, which shows the outputs that vary by themselves, and lets a fault of C's own come before the wrapper. */
function runBesideC(program: Program, plans: readonly Plan[], setting: Setting, wrapper: Plan): Observation {
  const calls = inC(program);
  const runInC = () =>
    run(
      calls,
      calls.map(({ routine }) => planOf(routine)),
      setting,
    );
  const first = runInC();
  if (first.failed || first.damage.length > 0) return first;
  const direct = runInC();
  if (direct.failed || direct.damage.length > 0) return direct;
  const unsteady = Object.keys(direct.values).filter(
    (name) => !isDeepStrictEqual(direct.values[name], first.values[name]),
  );
  // A wrong argument from the wrapper may only show in a later call.
  const wrapped = run(program, plans, { ...setting, watcher: () => setting.watcher(wrapper.index) });
  setting.watcher(-1);
  return { ...wrapped, direct, incomparable: [...unsteady, ...statusesLost(program)] };
}

function run(program: Program, plans: readonly Plan[], setting: Setting, accounts?: Accounts): Returned {
  arena.reset();
  const memory = new Memory();
  const damage: Damage[] = [];
  const usages: Usage[] = [];
  const cleanUps: Call[] = [];
  const perform = (call: Call, plan: Plan) =>
    call.heap === undefined
      ? invoke(call, plan, setting, memory, damage, usages)
      : charge(accounts!, call.heap, () => invoke(call, plan, setting, memory, damage, usages));
  let failed: Returned['failed'];
  for (let at = 0; at < program.length; at++) {
    const call = program[at]!;
    const plan = plans[at]!;
    if (call.library && !setting.other) continue;
    if (call.ifSucceeded !== undefined && memory.get(call.ifSucceeded) !== 0) continue;
    if (call.facts) for (const fact of call.facts) memory.set(fact, factOf(fact, setting.library, setting.other));
    if (call.ifExported && !setting.library.routineAt(plan.index)) continue;
    const returned = perform(call, plan);
    const refused = plan.returns === 'status' && returned !== plan.success;
    if (refused && call.result === undefined) failed = { routine: call.routine, status: returned };
    if (failed || (call.stopUnless !== undefined && returned !== call.stopUnless)) break;
    cancelCleanUp(cleanUps, call);
    if (plan.needsCleanUp && !refused) cleanUps.push(cleanUpOf(call));
  }
  const values = memory.settle();
  for (let call = cleanUps.pop(); call; call = cleanUps.pop()) perform(call, planOf(call.routine));
  if (setting.inspect === 'once') memory.inspect(program[program.length - 1]!.routine, damage);
  if (failed) return { kind: 'returned', values, damage, failed };
  return usages.length > 0
    ? { kind: 'returned', values, damage, ...jointUsage(usages) }
    : { kind: 'returned', values, damage };
}

function obstacleTo(call: Call, plan: Plan, setting: Setting): Unsupported | undefined {
  const library = call.library ? setting.other : setting.library;
  if (!library && call.library === 'other-if-any') return undefined;
  if (!library) return { kind: 'unsupported', reason: 'it needs both widths in one process' };
  if (call.rank !== undefined && !setting.isRank) return { kind: 'unsupported', reason: NEEDS_MPI };
  if (call.needsWidth && library.facts.width < call.needsWidth)
    return { kind: 'unsupported', reason: TOO_WIDE, byDesign: true };
  if (call.needsRelease && compareVersions(library.facts.version, call.needsRelease) < 0)
    return { kind: 'unsupported', reason: `it needs Scotch ${call.needsRelease} or later`, byDesign: true };
  if (!library.routineAt(plan.index) && !call.ifExported)
    return { kind: 'unsupported', reason: library.whyAbsent(call.routine) };
  return call.facts?.map((fact) => obstacleToFact(fact, library)).find(Boolean);
}

const TOO_WIDE = 'it needs 64-bit integers';

function invoke(call: Call, plan: Plan, setting: Setting, memory: Memory, damage: Damage[], usages: Usage[]): number {
  const library = call.library ? setting.other! : setting.library;
  const invocation = new Invocation(call, library, memory, arena);
  const args: (number | bigint)[] = new Array(plan.parameters.length);
  for (let at = 0; at < args.length; at++) args[at] = invocation.pass(plan.parameters[at]!);
  // The routine counts as running until its outputs are read, because a bad pointer from it can crash the reading.
  setting.watcher(plan.index);
  const bound = library.routineAt(plan.index)!;
  const routine = plan.isWrapper
    ? () => new WrapperCall(wrappedBy(call.routine)!, args, library, memory, arena).make(bound)
    : bound;
  const counted = call.failingAllocation ? failingAt(call.failingAllocation, routine) : routine;
  const native = call.heap === undefined ? counted : metered(counted);
  // Ranks wait for each other, so they must not share a processor.
  const processor = setting.isRank ? undefined : call.measured?.processor;
  const given = (call.measured ? withUsage(usages, processor, () => native(...args)) : native(...args)) ?? 0;
  const returned = typeof given === 'number' ? given : Number(given);
  if (plan.returns === 'status' && returned !== plan.success) openReserveIfKept();
  invocation.finish(plan.returns, returned);
  setting.watcher(-1);
  if (plan.rewritesInputs || call.rewritesInputs) memory.acceptInputsAsTheyAre();
  if (setting.inspect === 'each-call') memory.inspect(call.routine, damage);
  return returned;
}
