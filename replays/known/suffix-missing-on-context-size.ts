import { suffixedExports } from '../../properties/abi/suffix.ts';
import { excuse } from '../../src/property/index.ts';
import { onlySymbols } from '../shared/symbols.ts';

export default [excuse(suffixedExports, ['suffixed', 'no-collision'], onlySymbols(['SCOTCH_contextSizeof']))];
