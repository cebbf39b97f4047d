import {
  type Argument,
  type Call,
  type CallOptions,
  call,
  type Graph,
  type Outputs,
  type Role,
  type Routine,
  type RoutineName,
  routines,
  type Violation,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';

/** What a task works on. It takes whichever count or choice it needs from `amount`, which is 1 or more. */
export interface Job {
  readonly graph: Graph;
  readonly amount: number;
}

/**
 * One ordinary use of a routine on the object `graph`, for properties that only compare one run with another.
 * It initialises its other objects first, and keeps the result of the routine under test as `status`.
 */
export type Task = (job: Job) => Call[];

/** By the routine under test. */
export type Tasks = Partial<Record<RoutineName, Task>>;

/** The call under test. Those after it are made only if it succeeds. */
export const attempt: typeof call = (routine, args, options) => call(routine, args, { ...options, result: 'status' });

/**
 * The calls of a task with its objects and outputs under `name`, and then the calls that free those objects.
 * `lent` gives existing objects in place of some of its own, whose set-up is then left out.
 */
export function perform(
  calls: readonly Call[],
  name: string,
  lent: Readonly<Record<string, string>>,
  options?: CallOptions,
): Call[] {
  const rename = (local: string) => lent[local] ?? `${name}.${local}`;
  const performed: Call[] = [];
  const cleanUps: Call[] = [];
  let condition: CallOptions | undefined;
  for (const original of calls) {
    if (setsUp(original, lent)) continue;
    const { parameters, freedBy }: Routine = routines[original.routine];
    const args: Record<string, Argument | undefined> = {};
    for (const [parameter, role] of Object.entries(parameters))
      args[parameter] = renamed(original.args[parameter], parameter, role, rename);
    const result = original.result && { result: rename(original.result) };
    performed.push({ ...original, args, prefix: name, ...result, ...condition, ...options });
    if (freedBy) cleanUps.unshift({ routine: freedBy as RoutineName, args, ...options });
    if (original.result === 'status') condition = { ifSucceeded: rename('status') };
  }
  return [...performed, ...cleanUps];
}

/** Whether two runs of a task gave the same outputs. After a failure, only the status means anything. */
export function checkSameOutputs(outputs: Outputs, first: string, second: string): Violation | undefined {
  const expected = outputs.under(first);
  const actual = outputs.under(second);
  const failed = [expected, actual].some((one) => one.has('status') && one.number('status') !== 0);
  for (const name of failed ? ['status'] : expected.names()) {
    const difference = checkEqual(
      `${second}.${name}`,
      actual.has(name) ? actual.value(name) : null,
      expected.value(name),
    );
    if (difference) return { ...difference, expected: `${difference.expected}, as in ${first}.${name}` };
  }
  return undefined;
}

/** A lent object is already initialised and filled. */
function setsUp({ routine, args, result }: Call, lent: Readonly<Record<string, string>>): boolean {
  if (result !== undefined) return false;
  if (routine === 'stratInit') return String(args.strategy) in lent;
  return (routine === 'archInit' || routine === 'archCmplt') && String(args.arch) in lent;
}

function renamed(argument: Argument | undefined, parameter: string, role: Role, rename: (local: string) => string) {
  if (role.kind === 'text') return argument;
  if (typeof argument === 'string') return rename(argument);
  if (argument === undefined) return role.kind === 'value' ? undefined : rename(parameter);
  if (typeof argument !== 'object' || argument === null || !('initial' in argument)) return argument;
  const { initial, into = parameter } = argument;
  return { initial: typeof initial === 'string' ? rename(initial) : initial, into: rename(into) };
}
