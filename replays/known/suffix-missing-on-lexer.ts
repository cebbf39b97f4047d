import { suffixedExports } from '../../properties/abi/suffix.ts';
import { excuse } from '../../src/property/index.ts';
import { onlySymbols } from '../shared/symbols.ts';

export default [excuse(suffixedExports, ['no-collision'], onlySymbols(['stratParserLexBufDelete']))];
