import { fortranExports } from '../../properties/fortran/exports.ts';
import { excuse } from '../../src/property/index.ts';
import { onlySymbols } from '../shared/symbols.ts';

const MISSING = ['scotchfgraphinducelist', 'scotchfgraphinducepart', 'scotchfnumsizeof'];

export default [excuse(fortranExports, ['exported'], onlySymbols(MISSING))];
