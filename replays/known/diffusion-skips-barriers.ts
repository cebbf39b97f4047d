import { imbalanceOf } from '../../properties/checks/balance.ts';
import { isThreaded } from '../../properties/checks/one-thread.ts';
import { completeMapping } from '../../properties/mapping/complete.ts';
import { completePartition } from '../../properties/partition/complete.ts';
import { mappingStrings } from '../../properties/strategy/mapping.ts';
import {
  type Graph,
  type Property,
  type Signs,
  type Strategy,
  showing,
  touch,
  vertexCount,
} from '../../src/property/index.ts';
import { nodesOf } from '../shared/strategy-partition.ts';

/** The builder's strategies refine, and so diffuse, only a graph that is larger than this. */
const COARSEST_SIZE = 10_000;
/** From here on, a refiner may empty a part. */
const LOOSE_BALANCE = 0.5;

// The threads are out of step for the rest of the call, so one may work on memory that another has freed.
const signs: Signs = { diesIn: /^kgraphMap(Df|Fm)\w*$/, loopsIn: /^thread(Context|Launch)\w*$/, strays: 'writes' };

const built: readonly Property<{ graph: Graph; strategy: Strategy }>[] = [completePartition, completeMapping];

export default showing(signs, [
  touch(
    mappingStrings,
    (inputs) => isThreaded(inputs) && nodesOf(inputs.strategy, 'mapping', ['mapping d']).length > 0,
  ),
  ...built.map((property) =>
    touch(
      property,
      (inputs) =>
        isThreaded(inputs) &&
        vertexCount(inputs.graph) > COARSEST_SIZE &&
        imbalanceOf(inputs.strategy) >= LOOSE_BALANCE,
    ),
  ),
]);
