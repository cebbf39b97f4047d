import { catalogue } from '../../properties/index.ts';
import { type Call, type CaseInputs, type Program, type Trigger, touch } from '../../src/property/index.ts';

export const sequences = catalogue.filter(({ id }) => id.startsWith('sequence/'));

export function touchPrograms(applies: (program: Program) => boolean): Trigger[] {
  return catalogue.map((property) => touch(property, (inputs) => applies(property.program(inputs as CaseInputs))));
}

export function callsOf(program: Program, ...routines: Call['routine'][]): Call[] {
  return program.filter(({ routine }) => routines.includes(routine));
}
