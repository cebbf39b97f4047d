import { distributedCoarsening, foldedRoom, multinodesWritten } from '../../properties/distributed/coarsening.ts';
import { ofRank, sharesIn } from '../../properties/distributed/ranks.ts';
import { excuse, type Signs, showing } from '../../src/property/index.ts';
import { touchUnevenFolds } from '../shared/parallel-strings.ts';

const signs: Signs = { diesIn: /^dgraph(Fold|Coarsen)\w*$/, strays: 'writes' };

// A rank that the fold itself overloads is left to the clause `folded-room`.
export default showing(signs, [
  excuse(distributedCoarsening, ['multinodes-fit'], (inputs, outputs) =>
    sharesIn(inputs).every(({ rank, from, to }) => {
      const own = ofRank(outputs, rank);
      const folded = own.has('coarse.vertexCount') ? own.number('coarse.vertexCount') : 0;
      return multinodesWritten(own) <= Math.max(foldedRoom(inputs), to - from, folded);
    }),
  ),
  // The multilevel methods size their own array by the same bound, which only one of three ranks or more can pass.
  ...touchUnevenFolds(3),
]);
