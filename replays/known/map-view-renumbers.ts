import { checkEqual } from '../../properties/checks/arrays.ts';
import { partialView } from '../../properties/mapping/partial-view.ts';
import { mappingView } from '../../properties/mapping/view.ts';
import { excuse, markedParts } from '../../src/property/index.ts';
import { renumbered, withRenumberedParts } from '../shared/mapping-view.ts';
import { holds } from '../shared/predictions.ts';

export default [
  excuse(mappingView, ['mapping-kept', 'dilation', 'migrations', 'migration-distance'], (inputs, outputs, { clause }) =>
    holds(mappingView, clause, withRenumberedParts(inputs), outputs),
  ),
  // An unmapped vertex ends the renumbering before it starts.
  excuse(partialView, ['mapping-kept'], ({ graph, size }, outputs) => {
    const parts = markedParts(graph, 'part', size);
    return !parts.includes(-1) && !checkEqual('parts', outputs.array('parts'), renumbered(parts));
  }),
];
