import { parallelFortranExports } from '../../properties/fortran/exports.ts';
import { excuse } from '../../src/property/index.ts';
import { onlySymbols } from '../shared/symbols.ts';

const MISSING = ['scotchfdgraphfree', 'scotchfdmapsizeof', 'scotchfdordersizeof'];

export default [excuse(parallelFortranExports, ['exported'], onlySymbols(MISSING))];
