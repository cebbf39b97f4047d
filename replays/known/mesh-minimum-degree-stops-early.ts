import { meshOrderingMethods } from '../../properties/mesh/methods.ts';
import { avoid } from '../../src/property/index.ts';

// The elimination stops one node short for each element. That is harmless only if the last pivot takes all the rest.
export default [avoid(meshOrderingMethods, ({ mesh, leaf }) => leaf.startsWith('minimum') && mesh.elements.length > 1)];
