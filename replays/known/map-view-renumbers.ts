import { partialView } from '../../properties/mapping/partial-view.ts';
import { mappingView, viewStatistics } from '../../properties/mapping/view.ts';
import { excuse, markedParts } from '../../src/property/index.ts';

export default [
  excuse(mappingView, ['mapping-kept', 'dilation', 'migrations', 'migration-distance'], (inputs) => {
    const { parts, loads } = viewStatistics(inputs);
    return parts.some((part) => part >= loads.length);
  }),
  excuse(partialView, ['mapping-kept'], ({ graph, size }) => {
    const used = new Set(markedParts(graph, 'part', size).filter((part) => part >= 0));
    return Math.max(...used) >= used.size;
  }),
];
