import {
  type Architecture,
  isTabulated,
  type Signs,
  showing,
  subsetPositions,
  terminalVertices,
} from '../../src/property/index.ts';
import { touchMaking } from '../shared/architectures.ts';

const signs: Signs = {
  diesIn: /^(arch(Sub|Deco2)\w+|kgraphMapExFind|kgraphMapEx)$/,
  strays: 'writes',
  breaks: [
    'succeeds',
    'on-terminals',
    'first-domain',
    'splits-until-terminal',
    'smallest-terminal',
    'maps-alike',
    'compute-maps',
  ],
};

export default showing(signs, touchMaking(keepsOneLaterTerminal));

/** With one terminal, the first of the parent is taken for the root of the tree of domains, listed or not. */
function keepsOneLaterTerminal(architecture: Architecture): boolean {
  const { kind, graph } = architecture;
  if (isTabulated(kind) || graph?.base === 1) return false;
  const lists = [...(graph ? [terminalVertices(graph)] : []), ...subsetPositions(architecture)];
  return lists.some((list) => list.length === 1 && list[0] !== 0);
}
