import { architectureFiles } from '../../properties/mapping/architecture-files.ts';
import { constrainedMapping } from '../../properties/mapping/constrained.ts';
import { mappingMethods } from '../../properties/mapping/methods.ts';
import { type Architecture, excuse, type Signs, showing, touch, vertexCount } from '../../src/property/index.ts';
import { unmatchedCount } from '../shared/architectures.ts';

const NUMBER_BITS = 31;

const signs: Signs = { diesIn: /^archDeco2(BuildBuild3|ArchBuild)$/, loopsIn: /^arch(Deco2|Sub)DomIncl$/ };

// Whether one domain includes another is found by halving its number until it is 0, which a negative one never is.
export default showing(signs, [
  excuse(
    architectureFiles,
    ['succeeds'],
    ({ architecture }, outputs, { routine }) =>
      routine === 'SCOTCH_archLoad' && mayOverflowNumbers(architecture) && /^-\d/m.test(outputs.text('file')),
  ),
  touch(constrainedMapping, ({ architecture }) => mayOverflowNumbers(architecture)),
  touch(mappingMethods, ({ architecture, routine }) => routine === 'graphMapFixed' && mayOverflowNumbers(architecture)),
]);

/** A domain's number doubles at each level, so 31 levels overflow. Matched vertices add levels too, hence the half. */
function mayOverflowNumbers({ kind, graph }: Architecture): boolean {
  if (kind !== 'archBuild2' || vertexCount(graph!) <= NUMBER_BITS) return false;
  return unmatchedCount(graph!) > NUMBER_BITS / 2;
}
