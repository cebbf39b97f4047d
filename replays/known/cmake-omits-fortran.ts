import { fortranExports } from '../../properties/fortran/exports.ts';
import { excuse } from '../../src/property/index.ts';
import { onlySymbols } from '../shared/symbols.ts';

const MISSING = ['scotchfgraphinducelist', 'scotchfgraphinducepart', 'scotchfnumsizeof'];

const CONTEXTS = `init exit optiongetnum optionsetnum randomclone randomreset randomseed threadimport1 threadimport2
  threadspawn`
  .split(/\s+/)
  .map((name) => `scotchfcontext${name}`);

export default [
  excuse(fortranExports, ['exported'], (inputs, outputs, failure) => {
    const isOld = outputs.number('version') === 7 && outputs.number('release') === 0 && outputs.number('patch') <= 4;
    return onlySymbols(isOld ? [...MISSING, ...CONTEXTS] : MISSING)(inputs, outputs, failure);
  }),
];
