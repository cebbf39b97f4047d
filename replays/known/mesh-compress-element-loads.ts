import { type Signs, showing, touch } from '../../src/property/index.ts';
import { builtStrategyOrderings, compresses, isDissected } from '../shared/mesh-ordering.ts';

const signs: Signs = {
  diesIn: /^(meshCoarsen\w*|hmeshInducePart|meshInduceSepa|vmeshSeparateGg)$/,
  loopsIn: /^vmeshSeparateMl2?$/,
  strays: 'reads',
};

export default showing(
  signs,
  builtStrategyOrderings.map((property) =>
    touch(
      property,
      ({ mesh }) => Boolean(mesh.nodesFirst && mesh.elementLoads) && compresses(mesh) && isDissected(mesh),
    ),
  ),
);
