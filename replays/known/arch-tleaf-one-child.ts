import { mappingCorners } from '../../properties/mapping/complete.ts';
import { architectureDomains } from '../../properties/mapping/domains.ts';
import { excuse, hasUnbranchedLevel, type Signs, showing, touch } from '../../src/property/index.ts';
import { excuseRefusal } from '../shared/architectures.ts';

const signs: Signs = { diesIn: /^archTleafDomDist$/, strays: 'reads' };

export default showing(signs, [
  excuse(
    architectureDomains,
    ['splits-until-terminal', 'halves-add-up', 'smallest-terminal', 'leaf-weight'],
    ({ architecture }) => hasUnbranchedLevel(architecture) && !architecture.subsets,
  ),
  ...excuseRefusal('archLoad', hasUnbranchedLevel),
  // The distance to the empty domain is sought above the root, outside the array of level sizes.
  touch(mappingCorners, ({ architecture }) => hasUnbranchedLevel(architecture) && !architecture.subsets),
]);
