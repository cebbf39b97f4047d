import { assemblyTree } from '../../properties/esmumps/tree.ts';
import { edgeCount, showing, touch } from '../../src/property/index.ts';

// It takes a front that is updated by another, and whether the array ends just there follows from no simple rule.
export default showing({ diesIn: /^symbolFaxGraph$/ }, [touch(assemblyTree, ({ graph }) => edgeCount(graph) >= 3)]);
