import { meshOrderingMethods } from '../../properties/mesh/methods.ts';
import { type Signs, showing, touch } from '../../src/property/index.ts';

const signs: Signs = {
  diesIn: /^(orderPeri|hallOrderH\w+)$/,
  loopsIn: /^hallOrderH\w+$/,
  strays: 'writes',
  breaks: ['block-ranges'],
};

// The elimination stops one node short for each element. That is harmless only if the last pivot takes all the rest.
export default showing(signs, [
  touch(meshOrderingMethods, ({ mesh, leaf }) => leaf.startsWith('minimum') && mesh.elements.length > 1),
]);
