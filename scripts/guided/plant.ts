import { readFileSync } from 'node:fs';
import { packagePath } from '../../src/support/package-root.ts';
import type { Snapshot } from '../../src/targets/common/snapshot.ts';
import { withFirstLine } from '../support/first-line.ts';

export const FAULTS = readFileSync(packagePath('scripts', 'guided', 'faults.h'), 'utf8');

/** The source with the faults of faults.h in `SCOTCH_graphPart` and `SCOTCH_graphOrder`. */
export function withFaults(snapshot: Snapshot): Snapshot {
  const call = (name: string) => `void faultsOf${name}(); faultsOf${name}(grafptr);`;
  const inPart = withFirstLine(snapshot, 'library_graph_map.c', 'SCOTCH_graphPart', call('Part'));
  const planted = withFirstLine(inPart, 'library_graph_order.c', 'SCOTCH_graphOrder', call('Order'));
  const graph = Buffer.concat([planted.files.get('libscotch/graph.c')!, Buffer.from(FAULTS)]);
  return { ...planted, files: new Map(planted.files).set('libscotch/graph.c', graph) };
}
