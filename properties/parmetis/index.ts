import { type Property, throughFortran, withoutClause } from '../../src/property/index.ts';
import { parmetisOrdering } from './ordering.ts';
import { parmetisFailure, parmetisPartition } from './partition.ts';

export const parmetisFortranPartition = throughFortran(
  'parmetis/fortran-partition',
  withoutClause(parmetisPartition, 'objective'),
  ['parmetisPartKway', 'parmetisPartGeomKway'],
);
export const parmetisFortranOrdering = throughFortran('parmetis/fortran-ordering', parmetisOrdering, [
  'parmetisNodeND',
]);

export const parmetisProperties: readonly Property[] = [
  parmetisPartition,
  parmetisOrdering,
  parmetisFailure,
  parmetisFortranPartition,
  parmetisFortranOrdering,
];
