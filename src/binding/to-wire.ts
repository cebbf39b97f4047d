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
}

/** Most bindings make and free their objects by themselves, and some cannot seed Scotch. */
const OPTIONAL = /^((graph|strat|arch|mesh|geom|context)(Init|Exit)|random(Seed|Reset))$/;
const POINTER_WORK = ['snapshot', 'heap', 'library', 'facts', 'ifSucceeded', 'ifExported'] as const;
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
  const sources = program.filter(
    ({ routine, result }) => !OPTIONAL.test(routine) || result !== undefined || hello.routines.includes(routine),
  );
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
  return missing ? lacks(`the adapter lacks the feature ${missing}`) : { kind: 'wired', calls, sources };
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
