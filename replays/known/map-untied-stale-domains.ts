import { manyClusters } from '../../properties/mapping/clusters.ts';
import { mappingMethods } from '../../properties/mapping/methods.ts';
import { type Architecture, excuse, type Signs, showing, terminalNumbers, touch } from '../../src/property/index.ts';
import { isComplete } from '../shared/architectures.ts';

const signs: Signs = { diesIn: /^(kgraphMapEx\w*|arch\w+Dom[A-Z]\w*)$/, strays: 'writes' };

export default showing(signs, [
  excuse(manyClusters, ['leaves-only'], ({ target, job, map }) => target === 'archVhcub' && job === 'u' && map === 'u'),
  // A stale domain is still named after a terminal, unless it was never written. Refiners take it for a terminal.
  touch(mappingMethods, ({ architecture, job, map, refiner }) => {
    if (job === 't' || map === 't' || isComplete(architecture)) return false;
    return refiner !== 'none' || maySplitOffOneTerminal(architecture);
  }),
]);

/** Whether the first halving may leave a single terminal on one side, and several on the other. */
function maySplitOffOneTerminal(architecture: Architecture): boolean {
  const size = terminalNumbers(architecture).length;
  return size === 3 || (size > 3 && Boolean(architecture.graph ?? architecture.subsets));
}
