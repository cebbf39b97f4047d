import { fortranHeader } from '../../properties/fortran/header.ts';
import { excuse } from '../../src/property/index.ts';

export default [excuse(fortranHeader, ['index-reach'], (_, outputs) => outputs.number('numBytes') === 4)];
