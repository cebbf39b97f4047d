import {
  type Coarsening,
  copiesOf,
  distributedCoarsening,
  foldedRoom,
} from '../../properties/distributed/coarsening.ts';
import { sharesIn } from '../../properties/distributed/ranks.ts';
import { excuse } from '../../src/property/index.ts';
import { avoidUnevenFolds } from '../shared/parallel-strings.ts';

export default [
  excuse(distributedCoarsening, ['folded-room'], overloadsOneOfThree),
  // The multilevel methods fold too, and size their own array by the same bound.
  ...avoidUnevenFolds(5),
];

/** When folding onto three ranks or more, a rank sends all its surplus vertices to one other, which may overflow. */
function overloadsOneOfThree(inputs: Coarsening): boolean {
  const crowded = copiesOf(inputs).filter((ranks) => ranks.length >= 3);
  return sharesIn(inputs).some(({ rank, from, to }) => crowded.flat().includes(rank) && to - from > foldedRoom(inputs));
}
