import { componentsOf, type Signs, showing } from '../../src/property/index.ts';
import { touchMaking } from '../shared/architectures.ts';

const signs: Signs = {
  diesIn: /^archDeco2DomDist$/,
  loopsIn: /^archDeco2DomDist$/,
  strays: 'reads',
  breaks: ['distance'],
};

export default showing(
  signs,
  touchMaking(({ kind, graph }) => kind === 'archBuild2' && graph!.base === 0 && componentsOf(graph!).length > 1),
);
