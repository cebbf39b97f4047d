import { mappingMethods } from '../../properties/mapping/methods.ts';
import { avoid } from '../../src/property/index.ts';
import { avoidKWay } from '../shared/k-way.ts';
import { avoidRefining } from '../shared/sequence-strategies.ts';

export default [
  ...avoidKWay(
    ({ graph, partCount, fixed, refinesBand }) => refinesBand && partCount > 1 && !!fixed && graph.base !== 0,
  ),
  avoid(
    mappingMethods,
    ({ graph, routine, refiner }) => /band|diffusion/.test(refiner) && routine === 'graphMapFixed' && graph.base !== 0,
  ),
  ...avoidRefining((action, { graph }) => action.endsWith('Fixed') && graph.base === 1),
];
