import { constrainedMapping } from '../../properties/mapping/constrained.ts';
import { mappingMethods } from '../../properties/mapping/methods.ts';
import { architectureTerminals } from '../../properties/mapping/terminals.ts';
import { excuse, isTabulated, type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = {
  diesIn: /^archDecoDom\w+$/,
  loopsIn: /^(kgraphBand|kgraphMapRbVfloSplit)$/,
  strays: 'writes',
  breaks: ['fixed-stay', 'on-terminals'],
};

export default showing(signs, [
  excuse(architectureTerminals, ['terminal-domain', 'distance'], ({ architecture }) => isTabulated(architecture.kind)),
  touch(constrainedMapping, ({ architecture }) => isTabulated(architecture.kind)),
  touch(mappingMethods, ({ architecture, routine }) => routine === 'graphMapFixed' && isTabulated(architecture.kind)),
]);
