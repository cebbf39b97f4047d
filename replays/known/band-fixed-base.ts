import { mappingMethods } from '../../properties/mapping/methods.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';
import { touchKWay } from '../shared/k-way.ts';
import { touchRefining } from '../shared/sequence-strategies.ts';

const signs: Signs = { diesIn: /^(kgraphBand|graphMatch\w*)$/, loopsIn: /^kgraphBand$/, strays: 'writes' };

export default showing(signs, [
  ...touchKWay(
    ({ graph, partCount, fixed, refinesBand }) => refinesBand && partCount > 1 && !!fixed && graph.base !== 0,
  ),
  touch(
    mappingMethods,
    ({ graph, routine, refiner }) => /band|diffusion/.test(refiner) && routine === 'graphMapFixed' && graph.base !== 0,
  ),
  ...touchRefining((action, { graph }) => action.endsWith('Fixed') && graph.base === 1),
]);
