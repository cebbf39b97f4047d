import {
  type CaseInputs,
  type Clause,
  defineInput,
  defineProperty,
  type Fields,
  type Input,
  type Program,
  type Property,
  type PropertyDefinition,
  type RoutineName,
  type Sweep,
} from '../../src/property/index.ts';
import { allocationInput } from './inputs.ts';

/** Every program starts by seeding Scotch. */
const SEEDING_CALLS = 2;

export type Failing<Inputs> = Inputs & { readonly allocation: number };

interface Definition<Inputs> {
  readonly id: string;
  /** What the routine gives, after "an error or". */
  readonly result: string;
  readonly basedOn: Property<Inputs>;
  /** The routine whose allocation fails, if that is not the one that `basedOn` tests. */
  readonly tested?: (inputs: NoInfer<Inputs>) => RoutineName;
  /** The clauses of `basedOn` that judge the call's result, if not all do. */
  readonly clauses?: readonly string[];
  readonly shown?: PropertyDefinition<NoInfer<Inputs>>['shown'];
  /** Those of `basedOn`, drawn so that a call has few enough allocations for a sweep. */
  readonly inputs: NoInfer<{ readonly [Name in keyof Inputs]: Pick<Input<Inputs[Name]>, 'draw'> }>;
  /** A default run makes each of the `usual` ones once. A longer search goes on to the `further` ones, and starts again. */
  readonly sweeps: { readonly usual: readonly Sweep[]; readonly further: readonly Sweep[] };
}

/**
 * The cases of another property, in each of which one allocation of its routine fails. An error ends the program, and
 * its objects are then freed. A success is judged by that property's clauses.
 */
export function withFailingAllocation<Inputs extends object>(
  definition: Definition<Inputs>,
): Property<Failing<Inputs>> {
  const { id, result, basedOn, inputs, shown, sweeps } = definition;
  const stored = (values: object) => values as CaseInputs;
  const { tested = (values: Inputs) => basedOn.blame(basedOn.routine, stored(values)) } = definition;
  const clauses = basedOn.clauses.filter(([name]) => definition.clauses?.includes(name) ?? true);
  // Not promised: that nothing leaks, or what the outputs hold after an error.
  const property = defineProperty<Failing<Inputs>>({
    id,
    summary: `Whichever allocation fails, the call gives an error or ${result}, and its objects can be freed.`,
    routine: basedOn.routine,
    basedOn,
    exposure: () => 'unusual',
    runs: sweeps.usual.reduce((sum, { cases }) => sum + cases, 0),
    sweeps: { counter: 'allocation', round: [...sweeps.usual, ...sweeps.further] },
    // It comes first, since a smaller graph keeps the numbers of early allocations and seldom those of late ones.
    inputs: { allocation: allocationInput, ...inputs } as unknown as Fields<Failing<Inputs>>,
    ...(shown && { shown }),
    calls: (values) => failingIn(basedOn.program(stored(values)), tested(values), values.allocation),
    blame: (routine, values) => (routine === basedOn.routine ? tested(values) : basedOn.blame(routine, stored(values))),
    clauses: Object.fromEntries(clauses.map(([name, clause]) => [name, unlessRefused(clause)])),
  });
  // The user's graph or string has too many allocations to sweep, and its verdict is not about lack of memory.
  const { refuses: _graph, refusesMesh: _mesh, stringFamily: _string, ...input } = property.input;
  return { ...property, input: defineInput(input) as Property['input'] };
}

function failingIn(program: Program, tested: RoutineName, failingAllocation: number): Program {
  const calls = program.slice(SEEDING_CALLS);
  const at = calls.findIndex(({ routine }) => routine === tested);
  return calls.with(at, { ...calls[at]!, failingAllocation, result: 'status', stopUnless: 0 });
}

/** It has no assertion, since in C that would judge the outputs of an error too. */
function unlessRefused<Inputs>({ promise, routine, symptom, check }: Clause<CaseInputs>): Clause<Inputs> {
  return {
    basis: 'implied',
    promise,
    ...(routine && { routine }),
    ...(symptom && { symptom }),
    check: (inputs, outputs) => (outputs.number('status') === 0 ? check(inputs as CaseInputs, outputs) : undefined),
  };
}
