import { parallelFortranHeader } from '../../properties/fortran/header.ts';
import { excuse } from '../../src/property/index.ts';
import { onlySymbols } from '../shared/symbols.ts';

const STILL_MISSING = ['NONE', 'FOLD', 'FOLDDUP'].map((flag) => `SCOTCH_COARSEN${flag}`);

const ADDED_SINCE = [
  ...['ARCHDOM', 'CONTEXT', 'DMAP'].map((structure) => `SCOTCH_${structure}DIM`),
  ...['DETERMINISTIC', 'RANDOMFIXEDSEED', 'NBR'].map((option) => `SCOTCH_OPTIONNUM${option}`),
  'SCOTCH_STRATDISCONNECTED',
];

export default [
  excuse(parallelFortranHeader, ['complete'], (inputs, outputs, failure) => {
    // The header that has the rest has the widths too.
    const isOld = !outputs.text('rank0.parallelFortranHeader').includes('SCOTCH_NUMSIZE');
    return onlySymbols(isOld ? [...STILL_MISSING, ...ADDED_SINCE] : STILL_MISSING)(inputs, outputs, failure);
  }),
];
