import { type Argument, type Call, outputName, type Prefilled, type Program } from '../../model/program.ts';
import { planOf } from '../../model/routines/plans.ts';
import { isOutput } from '../../model/routines/roles.ts';
import type { Hello } from './protocol.ts';

/** Most bindings make and free their objects by themselves, and some cannot seed Scotch. */
const INIT_OR_EXIT = /^(graph|strat|arch|mesh|geom|context)(Init|Exit)$/;
/** Every program starts with these, and there they are optional. Later in a program they are under test. */
const SEEDING = ['randomSeed', 'randomReset'];

const routinesOf = new WeakMap<Hello, ReadonlySet<string>>();

/** The program without the calls that an adapter lacks and can do without. `cut` are those whose outputs are lost. */
export function neededCalls(whole: Program, hello: Hello): { needed: Call[]; cut: Program } {
  const offered = offeredBy(hello);
  const cut = whole.some(({ optional }) => optional) ? cutFrom(whole, offered) : [];
  // An adapter has one width.
  const program = whole.filter((call) => call.library !== 'other-if-any' && !cut.includes(call));
  return { needed: program.filter(({ routine }, at) => offered.has(routine) || !isImplied(program, at)), cut };
}

/** The optional calls that the adapter lacks, and all that use what those give. */
function cutFrom(program: Program, offered: ReadonlySet<string>): Call[] {
  const lost = new Set<unknown>();
  const isCut = (call: Call) => {
    const given = planOf(call.routine).parameters.map(({ name }) => call.args[name] ?? name);
    const depends = given.some((argument) => lost.has((argument as Prefilled).initial ?? argument));
    if (!depends && (!call.optional || offered.has(call.routine))) return false;
    for (const name of [...outputNames(call), ...(call.optional ? [] : filledBy(call))]) lost.add(name);
    return true;
  };
  // The second pass takes the call that starts an ordering or a mapping, whose outputs a later one would have filled.
  program.forEach(isCut);
  return program.filter(isCut);
}

function filledBy({ routine, args }: Call): Argument[] {
  const filled = routine.startsWith('strat') ? ['strategy'] : ['ordering', 'mapping'];
  return planOf(routine).parameters.flatMap(({ name }) => (filled.includes(name) ? [args[name] ?? name] : []));
}

export function offeredBy(hello: Hello): ReadonlySet<string> {
  if (!routinesOf.has(hello)) routinesOf.set(hello, new Set(hello.routines));
  return routinesOf.get(hello)!;
}

/** An object's `Init` and `Exit` can go, unless the case makes the object anew or looks at it while it is empty. */
function isImplied(program: Program, at: number): boolean {
  const call = program[at]!;
  if (call.routine === SEEDING[at]) return true;
  if (!INIT_OR_EXIT.test(call.routine) || call.result !== undefined) return false;
  const object = firstObject(call);
  const isSame = (other: Call) => firstObject(other) === object;
  if (call.routine.endsWith('Exit')) return true;
  if (program.slice(0, at).some((earlier) => earlier.routine === call.routine && isSame(earlier))) return false;
  if (call.routine !== 'graphInit' && call.routine !== 'meshInit') return true;
  const next = program.slice(at + 1).find((later) => isSame(later) || Object.values(later.args).includes(object));
  return !next || !isSame(next) || /Build|Load|Exit/.test(next.routine);
}

function firstObject({ routine, args }: Call): Argument | undefined {
  const first = planOf(routine).parameters[0]?.name;
  return first && (args[first] ?? first);
}

export function outputNames(call: Call): string[] {
  const outputs = planOf(call.routine).parameters.filter(isOutput);
  return [...outputs.map(({ name }) => outputName(call, name)), ...(call.result === undefined ? [] : [call.result])];
}
