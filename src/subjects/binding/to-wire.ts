import type { Unsupported } from '../../model/observation.ts';
import {
  type Alias,
  type Argument,
  type Call,
  type FileText,
  outputName,
  type Prefilled,
  type Program,
} from '../../model/program.ts';
import { planOf } from '../../model/routines/plans.ts';
import { isOutput, type Role } from '../../model/routines/roles.ts';
import type { Feature, Hello, WireCall } from './protocol.ts';

/** A program as an adapter gets it, and the calls of the program that these stand for. */
export interface Wired {
  readonly kind: 'wired';
  readonly calls: readonly WireCall[];
  readonly sources: readonly Call[];
  readonly features: readonly Feature[];
}

/** Most bindings make and free their objects by themselves, and some cannot seed Scotch. */
const INIT_OR_EXIT = /^(graph|strat|arch|mesh|geom|context)(Init|Exit)$/;
/** Every program starts with these, and there they are optional. Later in a program they are under test. */
const SEEDING = ['randomSeed', 'randomReset'];
const POINTER_WORK = new Set(['rank', 'snapshot', 'heap', 'room', 'library', 'facts', 'ifSucceeded', 'ifExported']);
const FEATURE_OF_PARAMETER = new Map<string, Feature>([
  ['ends', 'gaps'],
  ['vertexLoads', 'vertex-loads'],
  ['nodeLoads', 'vertex-loads'],
  ['elementLoads', 'vertex-loads'],
  ['arcLoads', 'edge-loads'],
  ['labels', 'labels'],
]);
const COUNTS = ['vertexCount', 'nodeCount', 'elementCount'];

const routinesOf = new WeakMap<Hello, ReadonlySet<string>>();

type Origins = Map<string, { readonly call: number; readonly output: string }>;

export function toWire(program: Program, hello: Hello): Wired | Unsupported {
  const lacks = (reason: string): Unsupported => ({ kind: 'unsupported', reason });
  const declines = (reason: string): Unsupported => ({ ...lacks(reason), byDesign: true });
  if (program[0]?.threads) return declines('adapters run Scotch on one thread');
  const sources = neededCalls(program, hello);
  const offered = offeredBy(hello);
  const absent = sources.find(({ routine }) => !offered.has(routine));
  if (absent) return lacks(`the adapter has no ${absent.routine}`);
  const origins: Origins = new Map();
  const features = new Set<Feature>();
  const calls: WireCall[] = [];
  for (const call of sources) {
    if (call.needsWidth && hello.width < call.needsWidth) return declines('it needs 64-bit integers');
    if (hasLargeBase(call)) return declines('adapters are only given the bases 0 and 1');
    if (hasNegativeCount(call)) return declines('a binding takes its counts from its arrays');
    if (worksOnPointers(call)) return lacks('it needs the library itself, not a binding');
    calls.push(wireCall(call, calls.length, origins, features));
  }
  const needed = [...features];
  const missing = needed.find((feature) => !hello.features.includes(feature));
  return missing
    ? { ...lacks(`the adapter lacks the feature ${missing}`), lacksFeature: true }
    : { kind: 'wired', calls, sources, features: needed };
}

/** The program without the calls that an adapter lacks and can do without. */
export function neededCalls(program: Program, hello: Hello): Call[] {
  const offered = offeredBy(hello);
  return program.filter(({ routine }, at) => offered.has(routine) || !isOptional(program, at));
}

function offeredBy(hello: Hello): ReadonlySet<string> {
  if (!routinesOf.has(hello)) routinesOf.set(hello, new Set(hello.routines));
  return routinesOf.get(hello)!;
}

function worksOnPointers(call: Call): boolean {
  for (const option in call) if (POINTER_WORK.has(option) && call[option as keyof Call] !== undefined) return true;
  for (const parameter in call.args) {
    const argument = call.args[parameter];
    if (isRecord(argument) && 'aliasOf' in argument) return true;
  }
  return false;
}

function isRecord(argument: Argument | undefined): argument is Prefilled | FileText | Alias {
  return typeof argument === 'object' && argument !== null && !Array.isArray(argument);
}

/** An object's `Init` and `Exit` can go, unless the case makes the object anew or looks at it while it is empty. */
function isOptional(program: Program, at: number): boolean {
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

function wireCall(call: Call, at: number, origins: Origins, features: Set<Feature>): WireCall {
  const { parameters } = planOf(call.routine);
  const args: Record<string, unknown> = {};
  const earlier = (name: string) => features.add('references') && origins.get(name);
  for (const parameter of parameters) {
    const value = wireArgument(parameter.name, parameter, call.args[parameter.name], earlier);
    if (value !== undefined) args[parameter.name] = value;
    const feature = parameter.kind === 'input' && value !== null && FEATURE_OF_PARAMETER.get(parameter.name);
    if (feature) features.add(feature);
  }
  for (const parameter of parameters)
    if (isOutput(parameter)) origins.set(outputName(call, parameter.name), { call: at, output: parameter.name });
  if (call.result !== undefined) origins.set(call.result, { call: at, output: 'return' });
  if (parameters.length > 1 && countsFromOne(call, args)) features.add('base-1');
  if (parameters.length > 1 && COUNTS.some((count) => firstOf(args[count]) === 0)) features.add('empty');
  if (call.stopUnless === undefined) return { routine: call.routine, args };
  features.add('early-stop');
  return { routine: call.routine, args, stopUnless: call.stopUnless };
}

function hasLargeBase({ args: { base } }: Call): boolean {
  return typeof base === 'number' && base > 1;
}

function hasNegativeCount({ args }: Call): boolean {
  return COUNTS.some((count) => Number(firstOf(args[count])) < 0);
}

function countsFromOne({ routine }: Call, args: WireCall['args']): boolean {
  if (firstOf(args.base) === 1) return true;
  if (routine.startsWith('metis')) return firstOf(args.starts) === 1 || firstOf(args.elementStarts) === 1;
  return Math.min(Number(args.elementBase), Number(args.nodeBase)) === 1;
}

/** METIS takes its numbers as arrays of one cell. */
export function firstOf(value: unknown): unknown {
  return Array.isArray(value) ? value[0] : value;
}

/** Undefined for an output, unless it has initial values. */
function wireArgument(
  parameter: string,
  role: Role,
  argument: Argument | undefined,
  earlier: (name: string) => unknown,
): unknown {
  if (isRecord(argument) && 'initial' in argument)
    return typeof argument.initial === 'string' ? earlier(argument.initial) : argument.initial;
  if (isOutput(role)) return undefined;
  if (argument === null || role.kind === 'text') return argument;
  if (role.kind === 'object' || role.kind === 'allocation') return argument ?? parameter;
  if (isRecord(argument) && 'text' in argument) return argument.text;
  return argument === undefined || typeof argument === 'string' ? earlier(argument ?? parameter) : argument;
}
