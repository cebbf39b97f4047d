import {
  type Coarsening,
  copiesOf,
  distributedCoarsening,
  foldedRoom,
} from '../../properties/distributed/coarsening.ts';
import { sharesIn } from '../../properties/distributed/ranks.ts';
import { excuse, type Signs, showing } from '../../src/property/index.ts';
import { touchUnevenFolds } from '../shared/parallel-strings.ts';

const signs: Signs = { diesIn: /^dgraph(Fold|Coarsen)\w*$/, strays: 'writes' };

export default showing(signs, [
  excuse(distributedCoarsening, ['folded-room'], overloadsOneOfThree),
  // The multilevel methods fold too, and size their own array by the same bound.
  ...touchUnevenFolds(5),
]);

/** When folding onto three ranks or more, a rank sends all its surplus vertices to one other, which may overflow. */
function overloadsOneOfThree(inputs: Coarsening): boolean {
  const crowded = copiesOf(inputs).filter((ranks) => ranks.length >= 3);
  return sharesIn(inputs).some(({ rank, from, to }) => crowded.flat().includes(rank) && to - from > foldedRoom(inputs));
}
