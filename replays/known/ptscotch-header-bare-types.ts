import { parallelHeader, undefinedTypes } from '../../properties/abi/parallel.ts';
import { excuse } from '../../src/property/index.ts';

// The context only has a suffix from 7.0.8 on.
const BARE_TYPES = ['Arch', 'Context', 'Graph', 'Num', 'Ordering', 'Strat'].map((name) => `SCOTCH_${name}`);

export default [
  excuse(parallelHeader, ['types-defined'], (_, outputs) =>
    undefinedTypes(outputs).every((type) => BARE_TYPES.includes(type)),
  ),
];
