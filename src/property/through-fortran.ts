import type { Dice } from '../inputs/dice.ts';
import { defineInput, type Limits } from '../inputs/input.ts';
import { type CaseInputs, labelled } from '../inputs/record.ts';
import { type CRoutineName, cName, wrapperOf } from '../model/routines/index.ts';
import { throughWrapper, wrapperIn } from '../model/wrapping.ts';
import type { Property } from './property.ts';

/** A wrapper only passes arguments on, so a few small cases show as much as many large ones. */
const CASES = { perWrapper: 8, maxVertices: 24, tries: 400 };

/** On more ranks, results depend on the order in which messages arrive, and cannot be compared. */
const RANKS = [1, 2, 2];

/**
 * The cases of a property, each with the calls of one of these routines made through its Fortran wrapper.
 * With one wrapper in a case, a difference from C has one culprit, and a faulty wrapper hides no other.
 * `repeats` leaves out the cases whose results may vary by themselves.
 */
export function throughFortran<Inputs>(
  id: string,
  inC: Property<Inputs>,
  routines: readonly CRoutineName[],
  repeats: (inputs: Inputs) => boolean = () => true,
): Property<Inputs & { readonly fortran: CRoutineName }> {
  const chosenIn = (inputs: CaseInputs) => inputs.fortran as CRoutineName;
  const { mutate, refuses, refusesMesh, withGraph, stringFamily, ...input } = inC.input;
  const draw = (dice: Dice, { maxVertices, ...held }: Limits) => {
    const wrapper = dice.pick(routines);
    const limits = {
      ...held,
      threads: undefined,
      maxVertices: Math.min(maxVertices, CASES.maxVertices),
      ranks: RANKS.includes(held.ranks!) ? held.ranks : dice.pick(RANKS),
    };
    for (let tries = 1; ; tries++) {
      const inputs = input.draw(dice, limits);
      if (
        repeats(inputs as Inputs) &&
        (tries >= CASES.tries || wrapperIn(throughWrapper(inC.program(inputs), wrapper)))
      )
        return { ...inputs, fortran: wrapper };
    }
  };
  const problem = (value: unknown) => {
    const { fortran, ...inputs } = Object(value);
    return routines.includes(fortran) ? input.problem(inputs) : `fortran: it must be one of ${routines.join(', ')}`;
  };
  const describe = (inputs: CaseInputs) => [
    ...labelled('fortran', [cName(wrapperOf(chosenIn(inputs)))]),
    ...input.describe(inputs),
  ];
  return {
    id,
    summary: `Fortran gets what C gets in the cases of ${inC.id}.`,
    routine: wrapperOf(routines[0]!),
    runs: CASES.perWrapper * (routines.length + 1),
    largeRuns: 0,
    mediumRuns: 0,
    threaded: false,
    isDistributed: inC.isDistributed,
    inC,
    wrappers: routines.map(wrapperOf),
    input: defineInput({ ...input, draw, problem, describe }) as Property['input'],
    clauses: inC.clauses,
    program: (inputs) => throughWrapper(inC.program(inputs), chosenIn(inputs)),
    blame: (_, inputs) => wrapperOf(chosenIn(inputs)),
    exposure: inC.exposure,
  };
}

/** A case that breaks a clause in C is not compared. This takes away one that some releases break in nearly every case. */
export function withoutClause<Inputs>(property: Property<Inputs>, clause: string): Property<Inputs> {
  return { ...property, clauses: property.clauses.filter(([name]) => name !== clause) };
}
