import type { Unsupported } from '../case/observation.ts';
import { type Argument, type Call, outputName, type Program } from '../case/program.ts';
import { routines } from '../case/routines/index.ts';
import type { Role, Routine } from '../case/routines/roles.ts';
import type { Feature, Hello, WireCall } from './protocol.ts';

/** A program as an adapter gets it, and the calls of the program that these stand for. */
export interface Wired {
  readonly kind: 'wired';
  readonly calls: readonly WireCall[];
  readonly sources: readonly Call[];
  readonly features: readonly Feature[];
}

/** Most bindings make and free their objects by themselves, and some cannot seed Scotch. */
const LIFE = /^(graph|strat|arch|mesh|geom|context)(Init|Exit)$/;
/** Every program starts with these. Later on, they are what a property is about. */
const SEEDING = ['randomSeed', 'randomReset'];
const POINTER_WORK = ['rank', 'snapshot', 'heap', 'room', 'library', 'facts', 'ifSucceeded', 'ifExported'] as const;
const FEATURE_OF_PARAMETER: Readonly<Record<string, Feature>> = {
  ends: 'gaps',
  vertexLoads: 'vertex-loads',
  nodeLoads: 'vertex-loads',
  elementLoads: 'vertex-loads',
  arcLoads: 'edge-loads',
  labels: 'labels',
};

type Origins = Map<string, { readonly call: number; readonly output: string }>;

export function toWire(program: Program, hello: Hello): Wired | Unsupported {
  const lacks = (reason: string): Unsupported => ({ kind: 'unsupported', reason });
  const sources = neededCalls(program, hello);
  const absent = sources.find(({ routine }) => !hello.routines.includes(routine));
  if (absent) return lacks(`the adapter has no ${absent.routine}`);
  const origins: Origins = new Map();
  const features = new Set<Feature>();
  const calls: WireCall[] = [];
  for (const call of sources) {
    if (call.needsWidth && hello.width < call.needsWidth)
      return { ...lacks('it needs 64-bit integers'), byDesign: true };
    const aliases = Object.values(call.args).some(
      (argument) => typeof argument === 'object' && argument && 'aliasOf' in argument,
    );
    if (aliases || POINTER_WORK.some((option) => call[option] !== undefined))
      return lacks('it needs the library itself, not a binding');
    calls.push(wireCall(call, calls.length, origins, features));
  }
  const missing = [...features].find((feature) => !hello.features.includes(feature));
  return missing
    ? lacks(`the adapter lacks the feature ${missing}`)
    : { kind: 'wired', calls, sources, features: [...features] };
}

/** The program without the calls that an adapter lacks and can do without. */
export function neededCalls(program: Program, { routines: offered }: Hello): Call[] {
  return program.filter(({ routine }, at) => offered.includes(routine) || !isOptional(program, at));
}

/** An object's `Init` and `Exit` can go, unless the case makes the object anew or looks at it while it is empty. */
function isOptional(program: Program, at: number): boolean {
  const call = program[at]!;
  if (call.routine === SEEDING[at]) return true;
  if (!LIFE.test(call.routine) || call.result !== undefined) return false;
  const object = firstObject(call);
  const isSame = (other: Call) => firstObject(other) === object;
  if (call.routine.endsWith('Exit')) return true;
  if (program.slice(0, at).some((earlier) => earlier.routine === call.routine && isSame(earlier))) return false;
  if (call.routine !== 'graphInit' && call.routine !== 'meshInit') return true;
  const next = program.slice(at + 1).find((later) => isSame(later) || Object.values(later.args).includes(object));
  return !next || !isSame(next) || /Build|Load|Exit/.test(next.routine);
}

function firstObject({ routine, args }: Call): Argument | undefined {
  const [first] = Object.keys(routines[routine].parameters);
  return first && (args[first] ?? first);
}

function wireCall(call: Call, at: number, origins: Origins, features: Set<Feature>): WireCall {
  const { parameters }: Routine = routines[call.routine];
  const args: Record<string, unknown> = {};
  const earlier = (name: string) => features.add('references') && origins.get(name);
  for (const [parameter, role] of Object.entries(parameters)) {
    const value = wireArgument(parameter, role, call.args[parameter], earlier);
    if (value !== undefined) args[parameter] = value;
    if (role.kind === 'input' && value !== null && FEATURE_OF_PARAMETER[parameter])
      features.add(FEATURE_OF_PARAMETER[parameter]);
  }
  for (const [output, role] of Object.entries(parameters))
    if (isOutput(role)) origins.set(outputName(call, output), { call: at, output });
  if (call.result !== undefined) origins.set(call.result, { call: at, output: 'return' });
  const first = (parameter: string) => [args[parameter]].flat()[0];
  const startsAtOne = call.routine.startsWith('metis') && (first('starts') === 1 || first('elementStarts') === 1);
  if (first('base') === 1 || startsAtOne || Math.min(Number(args.elementBase), Number(args.nodeBase)) === 1)
    features.add('base-1');
  if (['vertexCount', 'nodeCount', 'elementCount'].some((count) => first(count) === 0)) features.add('empty');
  if (call.stopUnless === undefined) return { routine: call.routine, args };
  features.add('early-stop');
  return { routine: call.routine, args, stopUnless: call.stopUnless };
}

export function isOutput(role: Role): boolean {
  return role.kind === 'output' || role.kind === 'view' || (role.kind === 'stream' && role.mode === 'write');
}

/** Nothing for an output, unless it starts with values. */
function wireArgument(
  parameter: string,
  role: Role,
  argument: Argument | undefined,
  earlier: (name: string) => unknown,
): unknown {
  const isPrefilled = typeof argument === 'object' && argument !== null && 'initial' in argument;
  if (isPrefilled) return typeof argument.initial === 'string' ? earlier(argument.initial) : argument.initial;
  if (isOutput(role)) return undefined;
  if (argument === null || role.kind === 'text') return argument;
  if (role.kind === 'object' || role.kind === 'allocation') return argument ?? parameter;
  if (typeof argument === 'object' && 'text' in argument) return argument.text;
  return argument === undefined || typeof argument === 'string' ? earlier(argument ?? parameter) : argument;
}
