import { partialView } from '../../properties/mapping/partial-view.ts';
import { mappingView, viewStatistics } from '../../properties/mapping/view.ts';
import { excuse, markedParts } from '../../src/property/index.ts';
import { partsInUse } from '../shared/partition.ts';

export default [
  excuse(mappingView, ['mapping-kept', 'dilation', 'migrations', 'migration-distance'], (inputs) =>
    skipsProcessor(viewStatistics(inputs).parts),
  ),
  excuse(partialView, ['mapping-kept'], ({ graph, size }) => skipsProcessor(markedParts(graph, 'part', size))),
];

function skipsProcessor(parts: readonly number[]): boolean {
  const used = partsInUse(parts);
  return parts.some((part) => part >= used);
}
