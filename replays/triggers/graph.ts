import { isNear, seriesOf } from '../../properties/checks/statistics.ts';
import { overflowingGraph } from '../../properties/graph/overflow.ts';
import { graphReuse } from '../../properties/graph/reuse.ts';
import { graphStatistics, summariesOf } from '../../properties/graph/statistics.ts';
import { edgeCount, excuse, type Triggers, total, vertexCount } from '../../src/property/index.ts';

export const graphTriggers: Triggers = {
  'check-load-overflow': [
    excuse(overflowingGraph, ['overflow-rejected'], (_, outputs) => outputs.number('check') === 0),
  ],
  'free-keeps-size': [
    excuse(
      graphReuse,
      ['like-new'],
      ({ graph }, outputs) =>
        outputs.number('freed.vertexCount') === vertexCount(graph) &&
        outputs.number('freed.arcCount') === 2 * edgeCount(graph),
    ),
  ],
  'stat-edge-load-sum': [
    excuse(
      graphStatistics,
      ['edge-load-sum'],
      ({ graph }, outputs) =>
        graph.edgeLoads !== undefined && isNear(outputs.number('edgeLoadSum'), 2 * total(seriesOf(graph, 'edgeLoad'))),
    ),
  ],
  'stat-variance': [
    excuse(graphStatistics, ['variances'], ({ graph }, outputs) =>
      summariesOf(graph).every(([series, { meanDeviation, max }]) =>
        isNear(outputs.number(`${series}Spread`), meanDeviation, max),
      ),
    ),
  ],
};
