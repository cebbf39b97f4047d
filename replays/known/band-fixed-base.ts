import { mappingMethods } from '../../properties/mapping/methods.ts';
import { partitionRefinement } from '../../properties/partition/refinement.ts';
import { avoid } from '../../src/property/index.ts';
import { avoidRefining } from '../shared/sequence-strategies.ts';

export default [
  avoid(
    partitionRefinement,
    ({ graph, partCount, routine, refiner }) =>
      refiner !== 'moves' && partCount > 1 && routine.endsWith('Fixed') && graph.base !== 0,
  ),
  avoid(
    mappingMethods,
    ({ graph, routine, refiner }) => /band|diffusion/.test(refiner) && routine === 'graphMapFixed' && graph.base !== 0,
  ),
  ...avoidRefining((action, { graph }) => action.endsWith('Fixed') && graph.base === 1),
];
