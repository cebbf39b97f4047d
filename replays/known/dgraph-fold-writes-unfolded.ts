import { distributedCoarsening, foldedRoom, multinodesWritten } from '../../properties/distributed/coarsening.ts';
import { ofRank, sharesIn } from '../../properties/distributed/ranks.ts';
import { excuse } from '../../src/property/index.ts';
import { avoidUnevenFolds } from '../shared/parallel-strings.ts';

// A rank that the fold itself overloads is left to the clause `folded-room`.
export default [
  excuse(distributedCoarsening, ['multinodes-fit'], (inputs, outputs) =>
    sharesIn(inputs).every(({ rank, from, to }) => {
      const own = ofRank(outputs, rank);
      const folded = own.has('coarse.vertexCount') ? own.number('coarse.vertexCount') : 0;
      return multinodesWritten(own) <= Math.max(foldedRoom(inputs), to - from, folded);
    }),
  ),
  // The multilevel methods size their own array by the same bound, which only one of three ranks or more can pass.
  ...avoidUnevenFolds(3),
];
