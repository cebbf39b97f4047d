import { isNear, seriesOf } from '../../properties/checks/statistics.ts';
import { graphStatistics } from '../../properties/graph/statistics.ts';
import { excuse, total } from '../../src/property/index.ts';

export default [
  excuse(
    graphStatistics,
    ['edge-load-sum'],
    ({ graph }, outputs) =>
      graph.edgeLoads !== undefined && isNear(outputs.number('edgeLoadSum'), 2 * total(seriesOf(graph, 'edgeLoad'))),
  ),
];
