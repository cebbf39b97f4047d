import { elementsOfNodes, type Signs, showing } from '../../src/property/index.ts';
import { touchCompressed } from '../shared/mesh-ordering.ts';

const signs: Signs = {
  diesIn: /^(hmeshOrderCp|orderPeri)$/,
  strays: 'writes',
  breaks: ['block-ranges', 'no-empty-block'],
};

export default showing(
  signs,
  touchCompressed((mesh) => elementsOfNodes(mesh).some((holders) => holders.length === 0)),
);
