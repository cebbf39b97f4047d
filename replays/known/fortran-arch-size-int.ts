import { fortranTerminals } from '../../properties/fortran/sequential.ts';
import { excuse } from '../../src/property/index.ts';

// The upper half keeps the ones of the negative number that was there.
export default [
  excuse(
    fortranTerminals,
    ['same-as-library'],
    ({ fortran }, _, { facts }) => fortran === 'archSize' && facts.observed === Number(facts.expected) - 2 ** 32,
  ),
];
