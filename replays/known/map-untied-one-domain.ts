import { mappingMethods } from '../../properties/mapping/methods.ts';
import { avoid, terminalNumbers } from '../../src/property/index.ts';
import { isComplete } from '../shared/architectures.ts';

export default [
  avoid(
    mappingMethods,
    ({ architecture, map }) => map === 'u' && terminalNumbers(architecture).length === 1 && !isComplete(architecture),
  ),
];
