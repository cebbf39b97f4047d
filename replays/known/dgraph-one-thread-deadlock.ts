import {
  type Threaded,
  threadedOrdering,
  threadedPartition,
  threadsByRank,
} from '../../properties/distributed/threads.ts';
import { showing, touch } from '../../src/property/index.ts';

// A rank with threads duplicates the communicator, while one without has begun to induce its subgraph.
export default showing({ loopsIn: /^(kdgraphMapRbPart|hdgraphOrderNd)\w*$/ }, [
  touch(threadedPartition, (inputs) => inputs.partCount > 3 && hasLoneThread(inputs)),
  touch(threadedOrdering, hasLoneThread),
]);

function hasLoneThread(inputs: Threaded): boolean {
  const threads = threadsByRank(inputs);
  return inputs.level === 'multiple' && threads.includes(1) && threads.some((count) => count > 1);
}
