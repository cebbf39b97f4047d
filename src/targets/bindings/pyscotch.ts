import { WHEELS } from '../wheels.ts';
import type { Supplier } from './index.ts';
import { installPython, pythonLaunch } from './python.ts';

/** pyscotch loads one width for the life of a process. */
export const supplyPyscotch: Supplier = async (wanted, options) => {
  const python = await installPython({ name: 'pyscotch', version: WHEELS.pyscotch.version }, wanted, options);
  return ['32', '64'].map((width) =>
    pythonLaunch(python, 'pyscotch_adapter.py', { PYSCOTCH_INT_SIZE: width, PYSCOTCH_PARALLEL: '0' }),
  );
};
