import { defineInput, type Input } from '../inputs/input.ts';
import { type CaseInputs, type Fields, recordInput } from '../inputs/record.ts';
import { seedInput } from '../inputs/scalars/seed.ts';
import { threadsInput } from '../inputs/scalars/threads.ts';
import { waysInput } from '../inputs/scalars/ways.ts';
import { mapValues } from '../inputs/stored-value.ts';
import type { Assertion } from '../model/assertion.ts';
import type { Exposure } from '../model/exposure.ts';
import type { Basis, Signature, Violation } from '../model/failure.ts';
import type { Size } from '../model/finding.ts';
import type { Outputs } from '../model/observation.ts';
import { type Call, call, type Program, type Ways } from '../model/program.ts';
import type { RoutineName } from '../model/routines/index.ts';
import { describeCase, type Shown } from './describe.ts';

/** One promise. `check` is pure, and must cope with any numbers in the outputs. */
export interface Clause<Inputs> {
  readonly basis: Basis;
  readonly promise: string;
  /** Where a documented promise is made, if not in the manual's section on the routine at fault. */
  readonly section?: string | undefined;
  /** The routine at fault, if it is not the property's. */
  readonly routine?: RoutineName;
  /** By default, `wrong`. */
  readonly symptom?: 'error' | 'leak' | 'abi';
  check(inputs: Inputs, outputs: Outputs): Violation | undefined;
  /** The same promise for a C program. Without it, the program looks for the outputs that broke the clause. */
  assertion?(inputs: Inputs): Assertion;
  /** @deprecated Ignored. It is now `assertion`. */
  demand?(inputs: Inputs): unknown;
}

/** So many successive cases, which share a graph of at most this size and all their other inputs but one. */
export interface Sweep {
  readonly maxVertices: number;
  readonly cases: number;
}

export interface Sweeps {
  /** The input that counts up from 1 in each sweep. */
  readonly counter: string;
  /** A search goes through these in turn, again and again. */
  readonly round: readonly Sweep[];
}

export interface PropertyDefinition<Inputs> {
  /** `family/name`. */
  readonly id: string;
  readonly summary: string;
  /** The routine under test. */
  readonly routine: RoutineName;
  /** Scotch's random seed is added to these. */
  readonly inputs: Fields<Inputs>;
  calls(inputs: NoInfer<Inputs>): Program;
  readonly clauses: Readonly<Record<string, Clause<NoInfer<Inputs>>>>;
  /** By label: what a report prints in place of an input from which Scotch's arguments are only derived. */
  readonly shown?: Readonly<Record<string, Shown<NoInfer<Inputs>>>>;
  /**
   * The routine at fault for a failure in `routine`, or undefined if that is `routine` itself. It may be the routine
   * that built an argument, or the one that this case calls in place of the property's own.
   */
  blame?(routine: RoutineName, inputs: NoInfer<Inputs>): RoutineName | undefined;
  /** A failure's exposure, where corner inputs and strategy strings do not tell it: for damaged input, above all. */
  exposure?(inputs: NoInfer<Inputs>, failure: Signature): Exposure | undefined;
  /** Cases per target in a default run. */
  readonly runs?: number;
  /** How many of those have 10,000 vertices or more. Its graph must come from `anySizeGraphInput`. */
  readonly largeRuns?: number;
  /** How many have 1,500 to 10,000 vertices. By default, three for each large one. */
  readonly mediumRuns?: number;
  /** Its clauses hold with Scotch's own threads too, so some cases get them, as the input `threads`. */
  readonly threaded?: true;
  /** All its cases are the same, so only one is run, whatever the budget. */
  readonly single?: true;
  /** Its calls are made on an MPI rank, though no input has ranks. */
  readonly needsMpi?: true;
  /** Successive cases then differ in one input alone, which counts up from 1. */
  readonly sweeps?: Sweeps;
  /** A property whose inputs it has and whose calls it makes, so that it meets the same known defects. */
  readonly basedOn?: Property;
}

/** What tells apart the properties that one function defines. */
export type Heading = Pick<PropertyDefinition<unknown>, 'id' | 'runs' | 'largeRuns' | 'mediumRuns'>;

/** A generator of cases and the clauses that they must meet. Made by `defineProperty`. */
export interface Property<Inputs = unknown> {
  /** Never set: it carries the type of the inputs to code that names the property. */
  readonly inputsType?: Inputs;
  readonly id: string;
  readonly summary: string;
  readonly routine: RoutineName;
  readonly runs: number;
  readonly largeRuns: number;
  readonly mediumRuns: number;
  readonly threaded: boolean;
  /** Its cases need MPI ranks. */
  readonly isDistributed: boolean;
  readonly single?: true;
  /** For one that calls Fortran wrappers: the property whose cases, clauses and known defects it takes. */
  readonly inC?: Property;
  readonly wrappers?: readonly RoutineName[];
  readonly sweeps?: Sweeps;
  readonly basedOn?: Property;
  readonly input: Input<CaseInputs> & { size(inputs: CaseInputs): Size };
  readonly clauses: readonly (readonly [string, Clause<CaseInputs>])[];
  program(inputs: CaseInputs): Program;
  blame(routine: RoutineName, inputs: CaseInputs): RoutineName;
  exposure?(inputs: CaseInputs, failure: Signature): Exposure | undefined;
}

const DEFAULT_RUNS = 5000;

/** Defines a property. Beside its own clauses, every case must return, succeed and write only where it may. */
export function defineProperty<Inputs extends object>(definition: PropertyDefinition<Inputs>): Property<Inputs> {
  const {
    id,
    summary,
    routine,
    runs = DEFAULT_RUNS,
    largeRuns = 0,
    mediumRuns = 3 * largeRuns,
    threaded = false,
  } = definition;
  if (!/^[a-z][a-z0-9-]*\/[a-z0-9-]+$/.test(id)) {
    throw new TypeError(`"${id}" is no property id: write family/name in lower case, such as coloring/valid`);
  }
  // The engine handles every property alike, and only ever passes back inputs that these fields made or checked.
  const given = definition as unknown as PropertyDefinition<CaseInputs>;
  // Threads come first, so that a shrink drops them before it leans on a result that may not repeat.
  const first = { ...(threaded && { threads: threadsInput }), bindingWays: waysInput };
  const fields = { ...first, ...given.inputs, seed: seedInput } as Fields<CaseInputs>;
  const record = recordInput(fields);
  const untyped = record.decode ? decoding(given, record.decode) : given;
  const program = (inputs: CaseInputs) => seeding(inputs, threaded).concat(untyped.calls(inputs));
  const describe = (inputs: CaseInputs) => describeCase({ fields, shown: untyped.shown, program }, inputs);
  return {
    id,
    summary,
    routine,
    runs,
    largeRuns,
    mediumRuns,
    threaded,
    ...(definition.single && { single: true }),
    ...(definition.sweeps && { sweeps: definition.sweeps }),
    ...(definition.basedOn && { basedOn: definition.basedOn }),
    isDistributed: definition.needsMpi ?? record.ranks !== undefined,
    input: defineInput({ ...record, describe }) as Property['input'],
    blame: (at, inputs) => untyped.blame?.(at, inputs) ?? at,
    exposure: untyped.exposure,
    clauses: Object.entries(untyped.clauses),
    program,
  };
}

/** The calls with which every program starts. The first also carries what holds for the whole case. */
function seeding({ seed, threads, bindingWays }: CaseInputs, threaded: boolean): Call[] {
  const ofThreads = threaded && threads ? { threads: threads as number } : undefined;
  const options = bindingWays ? { ...ofThreads, ways: bindingWays as Ways } : ofThreads;
  return [call('randomSeed', { seed }, options), call('randomReset')];
}

/** The same definition, whose functions take a case as it is stored and see its values as they were drawn. */
function decoding<Inputs>(given: PropertyDefinition<Inputs>, decode: (stored: Inputs) => Inputs): typeof given {
  return {
    ...given,
    calls: (inputs) => given.calls(decode(inputs)),
    blame: (routine, inputs) => given.blame?.(routine, decode(inputs)),
    exposure: (inputs, failure) => given.exposure?.(decode(inputs), failure),
    clauses: mapValues(
      given.clauses,
      (clause): Clause<Inputs> => ({
        ...clause,
        check: (inputs, outputs) => clause.check(decode(inputs), outputs),
        ...(clause.assertion && { assertion: (inputs) => clause.assertion!(decode(inputs)) }),
      }),
    ),
    shown:
      given.shown &&
      mapValues(given.shown, (how) => (typeof how === 'function' ? (inputs) => how(decode(inputs)) : how)),
  };
}

/** Whether a C program for this clause can be made only from the outputs of a failing run. */
export function needsOutputs(property: Property, clause: string): boolean {
  return property.clauses.some(([name, { assertion }]) => name === clause && !assertion);
}
