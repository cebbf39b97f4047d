import { type Architecture, isTabulated, subsetPositions, terminalVertices } from '../../src/property/index.ts';
import { avoidMaking } from '../shared/architectures.ts';

export default avoidMaking(keepsOneLaterTerminal);

/** With one terminal, the first of the parent is taken for the root of the tree of domains, listed or not. */
function keepsOneLaterTerminal(architecture: Architecture): boolean {
  const { kind, graph } = architecture;
  if (isTabulated(kind) || graph?.base === 1) return false;
  const lists = [...(graph ? [terminalVertices(graph)] : []), ...subsetPositions(architecture)];
  return lists.some((list) => list.length === 1 && list[0] !== 0);
}
