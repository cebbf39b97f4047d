import { isNear } from '../../properties/checks/statistics.ts';
import { graphStatistics, summariesOf } from '../../properties/graph/statistics.ts';
import { builtMesh, checkStatistic, meanDeviation } from '../../properties/mesh/build.ts';
import { excuse } from '../../src/property/index.ts';

export default [
  excuse(graphStatistics, ['variances'], ({ graph }, outputs) =>
    summariesOf(graph).every(([series, { meanDeviation, max }]) =>
      isNear(outputs.number(`${series}Spread`), meanDeviation, max),
    ),
  ),
  excuse(
    builtMesh,
    ['variance'],
    ({ mesh }, outputs) => !checkStatistic(mesh, outputs, 'Spread', (values) => meanDeviation(values, 1)),
  ),
];
