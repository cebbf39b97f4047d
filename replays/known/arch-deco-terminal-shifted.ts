import { constrainedMapping } from '../../properties/mapping/constrained.ts';
import { mappingMethods } from '../../properties/mapping/methods.ts';
import { architectureTerminals } from '../../properties/mapping/terminals.ts';
import { avoid, excuse, isTabulated } from '../../src/property/index.ts';

export default [
  excuse(architectureTerminals, ['terminal-domain', 'distance'], ({ architecture }) => isTabulated(architecture.kind)),
  avoid(constrainedMapping, ({ architecture }) => isTabulated(architecture.kind)),
  avoid(mappingMethods, ({ architecture, routine }) => routine === 'graphMapFixed' && isTabulated(architecture.kind)),
];
