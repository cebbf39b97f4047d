import { type Signs, showing, touch } from '../../src/property/index.ts';
import { builtStrategyOrderings, compresses, isDissected } from '../shared/mesh-ordering.ts';

const signs: Signs = {
  diesIn: /^(meshCoarsen\w*|hmeshInducePart|orderPeri|stratExit)$/,
  loopsIn: /^vmeshSeparateMl2?$/,
  strays: 'writes',
  breaks: ['succeeds'],
};

export default showing(
  signs,
  builtStrategyOrderings.map((property) =>
    touch(property, ({ mesh }) => Boolean(mesh.nodesFirst) && isDissected(mesh) && !compresses(mesh)),
  ),
);
