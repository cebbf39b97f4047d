import { fortranExports } from '../../properties/fortran/exports.ts';
import { excuse } from '../../src/property/index.ts';
import { onlySymbols } from '../shared/symbols.ts';

const MISSING = [
  'scotchfarchbuild0',
  'scotchfarchbuild2',
  'scotchfgraphorderload',
  'scotchfmeshstat',
  'scotchfstratsizeof',
  'scotchfmapsizeof',
  'scotchfordersizeof',
];

export default [excuse(fortranExports, ['exported'], onlySymbols(MISSING))];
