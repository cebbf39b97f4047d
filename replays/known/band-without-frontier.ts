import { markedTerminals } from '../../properties/mapping/constrained.ts';
import { mappingMethods } from '../../properties/mapping/methods.ts';
import { partitionRefinement } from '../../properties/partition/refinement.ts';
import { fixedParts } from '../../properties/partition/variants.ts';
import {
  type Architecture,
  componentsOf,
  dropEdges,
  edgesOf,
  type Graph,
  type Signs,
  showing,
  touch,
} from '../../src/property/index.ts';
import { excuseFailedCall } from '../shared/failed-calls.ts';
import { touchKWay } from '../shared/k-way.ts';
import { partsInUse } from '../shared/partition.ts';

const REFUSAL = /^kgraphMapBd: change in band graph number of parts/;

const signs: Signs = { diesIn: /^kgraphMapFm\w*$/, strays: 'writes', breaks: ['fixed-stay'] };

const inMapping = (inputs: { graph: Graph; architecture: Architecture; routine: string; refiner: string }) =>
  /band|diffusion/.test(inputs.refiner) &&
  inputs.routine === 'graphMapFixed' &&
  mayCutOnlyFixed(inputs.graph, markedTerminals(inputs.graph, 'fixed', inputs.architecture));

export default [
  ...showing(signs, [
    ...touchKWay(({ graph, fixed, refinesBand }) => refinesBand && mayCutOnlyFixed(graph, fixed)),
    touch(mappingMethods, inMapping),
  ]),
  excuseFailedCall(partitionRefinement, 'graphPartFixed', REFUSAL, (one) =>
    mayCutOnlyFixed(one.graph, fixedParts(one)),
  ),
  excuseFailedCall(partitionRefinement, 'graphRepartFixed', REFUSAL, (one) =>
    mayCutOnlyFixed(one.graph, fixedParts(one)),
  ),
  excuseFailedCall(mappingMethods, 'graphMapFixed', REFUSAL, inMapping),
];

/** Whether some edges join vertices that are fixed in different parts, and no other edge has to be cut. */
function mayCutOnlyFixed(graph: Graph, fixed: readonly number[] | undefined): boolean {
  if (!fixed) return false;
  const cut = edgesOf(graph).filter(([from, to]) => fixed[from]! >= 0 && fixed[to]! >= 0 && fixed[from] !== fixed[to]);
  const isInOnePart = (component: readonly number[]) => partsInUse(component.map((vertex) => fixed[vertex]!)) <= 1;
  return cut.length > 0 && componentsOf(dropEdges(graph, cut)).every(isInOnePart);
}
