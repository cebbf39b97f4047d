import { type CRoutineName, type Property, throughFortran } from '../../src/property/index.ts';

/** The property `fortran/NAME`, which tries the wrappers of these routines on the cases of another. */
export function wrappers<Inputs>(
  name: string,
  inC: Property<Inputs>,
  routines: string,
  repeats?: (inputs: Inputs) => boolean,
) {
  return throughFortran(`fortran/${name}`, inC, routines.split(/\s+/) as CRoutineName[], repeats);
}
