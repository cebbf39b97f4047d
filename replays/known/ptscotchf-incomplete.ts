import { parallelFortranHeader } from '../../properties/fortran/header.ts';
import { excuse } from '../../src/property/index.ts';
import { onlySymbols } from '../shared/symbols.ts';

const STILL_MISSING = ['NONE', 'FOLD', 'FOLDDUP'].map((flag) => `SCOTCH_COARSEN${flag}`);

/** Each group came into the header at once, so a header that has only a part of one has another defect. */
const ADDED_SINCE = [
  ['CONTEXTDIM', 'ARCHDOMDIM'],
  ['DMAPDIM'],
  ['OPTIONNUMDETERMINISTIC', 'OPTIONNUMRANDOMFIXEDSEED', 'OPTIONNUMNBR', 'STRATDISCONNECTED'],
].map((group) => group.map((name) => `SCOTCH_${name}`));

export default [
  excuse(parallelFortranHeader, ['complete'], (inputs, outputs, failure) => {
    const header = outputs.text('rank0.parallelFortranHeader');
    const absent = ADDED_SINCE.filter((group) => group.every((name) => !header.includes(name)));
    return onlySymbols([...STILL_MISSING, ...absent.flat()])(inputs, outputs, failure);
  }),
];
