import { imbalanceOf } from '../../properties/checks/balance.ts';
import { isThreaded } from '../../properties/checks/one-thread.ts';
import { completeMapping } from '../../properties/mapping/complete.ts';
import { constrainedMapping } from '../../properties/mapping/constrained.ts';
import { metisPartition } from '../../properties/metis/partition.ts';
import { completePartition } from '../../properties/partition/complete.ts';
import { fixedPartition } from '../../properties/partition/fixed.ts';
import { repartition } from '../../properties/partition/repartition.ts';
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

const built: readonly Property<{ graph: Graph; strategy: Strategy }>[] = [
  completePartition,
  fixedPartition,
  repartition,
  completeMapping,
  constrainedMapping,
];

export default showing(signs, [
  touch(
    mappingStrings,
    (inputs) => isThreaded(inputs) && nodesOf(inputs.strategy, 'mapping', ['mapping d']).length > 0,
  ),
  ...built.map((property) => touch(property, (inputs) => mayEmptyPart(inputs, imbalanceOf(inputs.strategy)))),
  // The layer builds the same strategy, and takes the tolerance for its imbalance.
  touch(metisPartition, (inputs) => inputs.method === 'Kway' && mayEmptyPart(inputs, inputs.tolerance ?? 0)),
]);

function mayEmptyPart(inputs: { readonly graph: Graph }, imbalance: number): boolean {
  return isThreaded(inputs) && vertexCount(inputs.graph) > COARSEST_SIZE && imbalance >= LOOSE_BALANCE;
}
