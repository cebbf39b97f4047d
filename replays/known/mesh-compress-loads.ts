import { type Signs, showing } from '../../src/property/index.ts';
import { touchCompressed } from '../shared/mesh-ordering.ts';

const signs: Signs = {
  diesIn: /^(hmesh(Hgraph|OrderCp|OrderGp|OrderHxFill)|orderPeri|hallOrderH\w+|meshCoarsen\w*|vmeshSeparateGg)$/,
  loopsIn: /^hmesh(Hgraph|OrderHxFill)$/,
  strays: 'writes',
  breaks: ['succeeds', 'block-ranges'],
};

export default showing(
  signs,
  touchCompressed((mesh) => mesh.nodeLoads !== undefined),
);
