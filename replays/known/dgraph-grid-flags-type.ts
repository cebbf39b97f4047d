import { parallelHeader } from '../../properties/abi/parallel.ts';
import { excuse } from '../../src/property/index.ts';

export default [
  excuse(
    parallelHeader,
    ['prototypes'],
    (_inputs, _outputs, { routine, facts }) =>
      routine === 'SCOTCH_dgraphBuildGrid3D' &&
      String(facts.expected).replace(/SCOTCH_Num\)$/, 'int)') === facts.observed,
  ),
];
