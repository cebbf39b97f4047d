import { parmetisFailure } from '../../properties/parmetis/partition.ts';
import { excuse, UNWRITTEN } from '../../src/property/index.ts';

// The base is added to parts that were never written.
export default [
  excuse(
    parmetisFailure,
    ['failure-reported'],
    ({ graph }, _, { facts }) => facts.index === 0 && facts.observed === UNWRITTEN + graph.base,
  ),
];
