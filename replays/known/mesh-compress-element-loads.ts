import { avoid } from '../../src/property/index.ts';
import { builtStrategyOrderings, compresses, isDissected } from '../shared/mesh-ordering.ts';

export default builtStrategyOrderings.map((property) =>
  avoid(property, ({ mesh }) => Boolean(mesh.nodesFirst && mesh.elementLoads) && compresses(mesh) && isDissected(mesh)),
);
