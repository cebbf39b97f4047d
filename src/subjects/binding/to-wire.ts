import { outputOfRank } from '../../model/distribution.ts';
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
import { neededCalls, offeredBy } from './needed-calls.ts';
import type { Feature, Hello, Reference, WireCall, WireCase } from './protocol.ts';

/** A program as an adapter gets it, and the calls of the program that these stand for. */
export interface Wired {
  readonly kind: 'wired';
  readonly sent: Omit<WireCase, 'id'>;
  readonly sources: readonly Call[];
  /** The optional calls that the adapter cannot make. */
  readonly cut: Program;
  readonly features: readonly Feature[];
  /** Where the adapter gives each output of the program. */
  readonly origins: ReadonlyMap<string, Reference>;
}

const POINTER_WORK = new Set(['snapshot', 'heap', 'room', 'failingAllocation', 'library', 'facts']);
const FEATURE_OF_PARAMETER = new Map<string, Feature>([
  ['ends', 'gaps'],
  ['vertexLoads', 'vertex-loads'],
  ['nodeLoads', 'vertex-loads'],
  ['elementLoads', 'vertex-loads'],
  ['arcLoads', 'edge-loads'],
  ['labels', 'labels'],
]);
const COUNTS = ['vertexCount', 'nodeCount', 'elementCount'];

const lacks = (reason: string): Unsupported => ({ kind: 'unsupported', reason });
const declines = (reason: string): Unsupported => ({ ...lacks(reason), byDesign: true });

export function toWire(program: Program, hello: Hello): Wired | Unsupported {
  const { needed: sources, cut } = neededCalls(program, hello);
  const obstacle = obstacleAmong(sources, hello);
  if (obstacle) return obstacle;
  const { threads, deterministic } = program.find((call) => call.threads) ?? {};
  if (threads && !hello.features.includes('threads')) return declines('the adapter runs Scotch on one thread');
  const wiring = new Wiring(hello);
  const calls = sources.map((call, at) => wiring.wire(call, at));
  const features = [...wiring.features, ...(threads ? (['threads'] as const) : [])];
  const missing = features.find((feature) => !hello.features.includes(feature));
  if (missing) return { ...lacks(`the adapter lacks the feature ${missing}`), lacksFeature: true };
  const ways = program[0]?.ways;
  const stranger = Object.entries(ways ?? {}).find(([topic, way]) => !offers(hello, topic, way));
  if (stranger) return lacks(`the adapter has no way "${stranger[1]}" for ${stranger[0]}`);
  const sent = { calls, ...(ways && { ways }), ...(threads && { threads, ...(deterministic && { deterministic }) }) };
  return { kind: 'wired', sent, sources, cut, features, origins: wiring.origins };
}

function offers({ ways }: Hello, topic: string, way: string): boolean {
  return Object.hasOwn(ways, topic) && ways[topic]!.includes(way);
}

function obstacleAmong(calls: readonly Call[], hello: Hello): Unsupported | undefined {
  const offered = offeredBy(hello);
  const absent = calls.find(({ routine }) => !offered.has(routine));
  if (absent) return lacks(`the adapter has no ${absent.routine}`);
  for (const call of calls) {
    if (call.needsWidth && hello.width < call.needsWidth) return declines('it needs 64-bit integers');
    if (hasLargeBase(call)) return declines('adapters are only given the bases 0 and 1');
    if (call.threadLevel) return declines('an adapter starts MPI at a level of its own');
    if (hasNegativeCount(call)) return declines('a binding takes its counts from its arrays');
    if (worksOnPointers(call)) return lacks('it needs the library itself, not a binding');
  }
  return undefined;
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

/** Writes the calls of one case in turn, and notes the features that they need. */
class Wiring {
  readonly origins = new Map<string, Reference>();
  readonly features = new Set<Feature>();
  readonly #goesOn: boolean;

  constructor({ features }: Hello) {
    this.#goesOn = features.includes('statuses');
  }

  wire(call: Call, at: number): WireCall {
    const { routine, stopUnless, ifSucceeded, result, rank } = call;
    const { parameters, returns } = planOf(routine);
    const args = this.#argumentsOf(call);
    const wired: { -readonly [Key in keyof WireCall]: WireCall[Key] } = { routine, args };
    if (parameters.length > 1 && countsFromOne(call, args)) this.features.add('base-1');
    if (parameters.length > 1 && COUNTS.some((count) => firstOf(args[count]) === 0)) this.features.add('empty');
    if (rank !== undefined) wired.rank = rank;
    if (stopUnless !== undefined) wired.stopUnless = this.#needing('early-stop', stopUnless);
    if (ifSucceeded !== undefined)
      wired.ifSucceeded = this.#needing('statuses', this.origins.get(ofRank(call, ifSucceeded))?.call);
    if (this.#goesOn && result !== undefined && returns === 'status') wired.mayFail = true;
    for (const parameter of parameters)
      if (isOutput(parameter))
        this.origins.set(ofRank(call, outputName(call, parameter.name)), { call: at, output: parameter.name });
    if (result !== undefined) this.origins.set(ofRank(call, result), { call: at, output: 'return' });
    return wired;
  }

  #argumentsOf(call: Call): Record<string, unknown> {
    const args: Record<string, unknown> = {};
    const earlier = (name: string) => this.#needing('references', this.origins.get(ofRank(call, name)));
    for (const parameter of planOf(call.routine).parameters) {
      const value = wireArgument(parameter.name, parameter, call.args[parameter.name], earlier);
      if (value !== undefined) args[parameter.name] = value;
      const feature = parameter.kind === 'input' && value !== null && FEATURE_OF_PARAMETER.get(parameter.name);
      if (feature) this.features.add(feature);
    }
    return args;
  }

  #needing<T>(feature: Feature, value: T): T {
    this.features.add(feature);
    return value;
  }
}

function ofRank({ rank }: Call, output: string): string {
  return rank === undefined ? output : outputOfRank(rank, output);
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

/** Undefined for an output, unless it has initial values, and for what MPI itself gives. */
function wireArgument(
  parameter: string,
  role: Role,
  argument: Argument | undefined,
  earlier: (name: string) => unknown,
): unknown {
  if (isRecord(argument) && 'initial' in argument)
    return typeof argument.initial === 'string' ? earlier(argument.initial) : argument.initial;
  if (isOutput(role) || role.kind === 'mpi') return undefined;
  if (argument === null || role.kind === 'text') return argument;
  if (role.kind === 'object' || role.kind === 'allocation') return argument ?? parameter;
  if (isRecord(argument) && 'text' in argument) return argument.text;
  return argument === undefined || typeof argument === 'string' ? earlier(argument ?? parameter) : argument;
}
