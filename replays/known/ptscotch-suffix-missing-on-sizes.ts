import { parallelSuffix } from '../../properties/abi/parallel.ts';
import { excuse } from '../../src/property/index.ts';
import { onlySymbols } from '../shared/symbols.ts';

const LEFT_BARE = ['SCOTCH_dgraphCoarsenVertLocMax', 'SCOTCH_dgraphHaloReqSizeof'];

export default [excuse(parallelSuffix, ['suffixed', 'no-collision'], onlySymbols(LEFT_BARE))];
