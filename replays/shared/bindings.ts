import { catalogue } from '../../properties/index.ts';
import {
  type Call,
  type CaseInputs,
  excuse,
  type Program,
  type Property,
  type Signs,
  type Trigger,
  touch,
} from '../../src/property/index.ts';

/** The properties whose id starts with one of these. */
export function among(...starts: string[]): Property[] {
  return catalogue.filter(({ id }) => starts.some((start) => id.startsWith(start)));
}

/** Those that perform any task. */
export const sequences = among('sequence/', 'context/');

/** Scotch is left with memory that is freed or holds something else, so any result may be wrong. */
export const GARBAGE: Signs = {
  strays: 'writes',
  breaks: [
    'succeeds',
    'same-as-library',
    ...new Set(catalogue.flatMap(({ clauses }) => clauses.map(([name]) => name))),
  ],
};

/** Each case is asked about by several defects. */
const programs = new WeakMap<object, Program>();

export function touchPrograms(applies: (program: Program) => boolean, properties = catalogue): Trigger[] {
  const programOf = (property: Property, inputs: CaseInputs) =>
    programs.get(inputs) ?? programs.set(inputs, property.program(inputs)).get(inputs)!;
  return properties
    .filter(({ inC }) => !inC)
    .map((property) => touch(property, (inputs) => applies(programOf(property, inputs as CaseInputs))));
}

/** For a method that raises, where the name of the routine and the exception match. */
export function raising(
  routine: RegExp,
  exception: RegExp,
  properties: readonly Property[],
  applies?: (program: Program) => boolean,
): Trigger[] {
  return properties.map((property) =>
    excuse(
      property,
      ['succeeds'],
      (inputs, _, { facts }) =>
        routine.test(facts.call ?? '') &&
        exception.test(facts.raised ?? '') &&
        (applies?.(property.program(inputs)) ?? true),
    ),
  );
}

export function callsOf(program: Program, ...routines: Call['routine'][]): Call[] {
  return program.filter(({ routine }) => routines.includes(routine));
}

/** Whether the case drops its references, and makes by one of these routines an object that rests on another. */
export function dropsAfter(program: Program, ...routines: Call['routine'][]): boolean {
  return program[0]!.ways?.references === 'dropped' && callsOf(program, ...routines).length > 0;
}
