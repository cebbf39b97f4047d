import { parallelSuffix } from '../../properties/abi/parallel.ts';
import { excuse } from '../../src/property/index.ts';
import { onlySymbols } from '../shared/symbols.ts';

export default [excuse(parallelSuffix, ['suffixed', 'no-collision'], onlySymbols(['SCOTCH_contextBindDgraph']))];
