import { componentsOf, type Signs, showing } from '../../src/property/index.ts';
import { type KWayCall, touchKWay } from '../shared/k-way.ts';
import { partsInUse } from '../shared/partition.ts';
import { touchRefining } from '../shared/sequence-strategies.ts';

const signs: Signs = { diesIn: /^(kgraphBand|arch\w+DomIncl)$/, strays: 'writes' };

export default showing(signs, [
  ...touchKWay((call) => call.refinesBand && mayChangePartsInUse(call)),
  ...touchRefining((action) => action.startsWith('graphRe')),
]);

/** Either the old partition leaves a part empty, or too few vertices are free to fill every part of the new one. */
function mayChangePartsInUse({ graph, partCount, fixed, oldParts }: KWayCall): boolean {
  if (!oldParts) return false;
  if (partsInUse(oldParts) < partCount) return true;
  if (!fixed) return false;
  // A band may hold none of the free vertices of other components.
  const free = componentsOf(graph).length > 1 ? 0 : fixed.filter((part) => part < 0).length;
  return partsInUse(fixed) + free < partCount;
}
