import { meshOrderingMethods } from '../../properties/mesh/methods.ts';
import { meshOrderingFiles } from '../../properties/mesh/ordering-files.ts';
import { meshOrderingVariants } from '../../properties/mesh/ordering-variants.ts';
import { elementsOfNodes, type Mesh, type Signs, showing, touch } from '../../src/property/index.ts';
import { builtStrategyOrderings, isDissected } from '../shared/mesh-ordering.ts';

/** Elements are counted in words of this many bits, which the 64-bit build takes to be twice as wide. */
const WORD = 32;

const signs: Signs = { diesIn: /^meshInduceSepa$/, strays: 'writes', breaks: ['permutation', 'inverse'] };

export default showing(signs, [
  ...builtStrategyOrderings.map((property) => touch(property, ({ mesh }) => sharesBits(mesh) && isDissected(mesh))),
  touch(meshOrderingMethods, ({ mesh, separator }) => separator !== 'none' && sharesBits(mesh)),
  touch(meshOrderingVariants, ({ mesh }) => sharesBits(mesh)),
  touch(meshOrderingFiles, ({ mesh }) => sharesBits(mesh)),
]);

/** Two elements whose numbers differ by a word's width share a bit. If both touch a separator, they count as one. */
function sharesBits(mesh: Mesh): boolean {
  return mesh.elements.length > WORD && elementsOfNodes(mesh).some((holders) => holders.length > 1);
}
