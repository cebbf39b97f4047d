import { mappingMethods } from '../../properties/mapping/methods.ts';
import { type Signs, showing, terminalNumbers, touch } from '../../src/property/index.ts';
import { isComplete } from '../shared/architectures.ts';

const signs: Signs = { diesIn: /^arch\w+Dom[A-Z]\w*$/, strays: 'reads', breaks: ['on-terminals'] };

export default showing(signs, [
  touch(
    mappingMethods,
    ({ architecture, map }) => map === 'u' && terminalNumbers(architecture).length === 1 && !isComplete(architecture),
  ),
]);
