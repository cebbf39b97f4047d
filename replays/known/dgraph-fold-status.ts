import { type Coarsening, copiesOf, distributedCoarsening } from '../../properties/distributed/coarsening.ts';
import { ofRank, ranksIn } from '../../properties/distributed/ranks.ts';
import { excuse, type Outputs } from '../../src/property/index.ts';

export default [excuse(distributedCoarsening, ['status-agrees'], onlyIdleRanksSayTwo)];

function onlyIdleRanksSayTwo(inputs: Coarsening, outputs: Outputs): boolean {
  const holders = copiesOf(inputs).flat();
  return ranksIn(inputs).every((rank) => ofRank(outputs, rank).number('status') === (holders.includes(rank) ? 0 : 2));
}
