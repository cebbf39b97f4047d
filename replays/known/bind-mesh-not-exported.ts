import { declaredExports } from '../../properties/abi/exports.ts';
import { excuse } from '../../src/property/index.ts';
import { onlySymbols } from '../shared/symbols.ts';

export default [
  excuse(declaredExports, ['exported'], (inputs, outputs, failure) => {
    const lacksDumpToo =
      outputs.number('version') === 7 && outputs.number('release') === 0 && outputs.number('patch') < 10;
    return onlySymbols(['SCOTCH_contextBindMesh', ...(lacksDumpToo ? ['SCOTCH_graphDump'] : [])])(
      inputs,
      outputs,
      failure,
    );
  }),
];
