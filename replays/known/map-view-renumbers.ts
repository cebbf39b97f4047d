import { mappingView, viewStatistics } from '../../properties/mapping/view.ts';
import { excuse } from '../../src/property/index.ts';

export default [
  excuse(mappingView, ['mapping-kept', 'dilation', 'migrations', 'migration-distance'], (inputs) => {
    const { parts, loads } = viewStatistics(inputs);
    return parts.some((part) => part >= loads.length);
  }),
];
