import {
  buildGraph,
  CORNERS,
  call,
  defineProperty,
  type Graph,
  graphInput,
  type Outputs,
  routines,
  subsetInput,
  total,
} from '../../src/property/index.ts';
import { checkEqual } from '../checks/arrays.ts';
import { checkNear, SERIES, type Series, seriesOf, summarise } from '../checks/statistics.ts';

const FIGURES = Object.keys(routines.graphStat.parameters).filter((name) => name !== 'graph');

// Not promised: the least, greatest or mean of no value at all.
export const graphStatistics = defineProperty({
  id: 'graph/statistics',
  summary: 'The statistics of loads and degrees are those of a reference computation.',
  routine: 'graphStat',
  runs: 300,
  inputs: {
    graph: graphInput({ anyBase: true, corners: CORNERS, outsizedOneIn: 100 }),
    unwanted: subsetInput(FIGURES, (name) => `null ${name}`),
  },
  calls: ({ graph, unwanted }) => [
    ...buildGraph(graph),
    call('graphStat'),
    call('graphStat', Object.fromEntries(unwanted.map((name) => [name, null])), { prefix: 'partial' }),
  ],
  clauses: {
    'extremes-and-means': {
      basis: 'documented',
      promise: 'The least, greatest and mean vertex load, degree and edge load are the true ones.',
      check: ({ graph }, outputs) =>
        summariesOf(graph)
          .map(
            ([series, { min, max, mean }]) =>
              checkEqual(`${series}Min`, outputs.number(`${series}Min`), min) ??
              checkEqual(`${series}Max`, outputs.number(`${series}Max`), max) ??
              checkNear(`${series}Mean`, outputs.number(`${series}Mean`), mean),
          )
          .find(Boolean),
    },
    'vertex-load-sum': {
      basis: 'documented',
      promise: 'The sum of the vertex loads is the true one.',
      check: ({ graph }, outputs) => checkSum(graph, outputs, 'vertexLoad'),
    },
    'edge-load-sum': {
      basis: 'documented',
      promise: 'The sum of the edge loads counts each edge once, whether or not the graph has a load array.',
      check: ({ graph }, outputs) => checkSum(graph, outputs, 'edgeLoad'),
    },
    variances: {
      basis: 'documented',
      promise: 'The last figure of each series is its variance.',
      check: ({ graph }, outputs) =>
        summariesOf(graph)
          .map(([series, { variance, max }]) =>
            checkNear(`the variance of ${series}`, outputs.number(`${series}Spread`), variance, max ** 2),
          )
          .find(Boolean),
    },
    'optional-outputs': {
      basis: 'implied',
      promise: 'Leaving out some figures changes none of the others.',
      check: ({ unwanted }, outputs) =>
        FIGURES.filter((name) => !unwanted.includes(name))
          .map((name) => checkEqual(name, outputs.number(`partial.${name}`), outputs.number(name)))
          .find(Boolean),
    },
  },
});

export function summariesOf(graph: Graph) {
  return SERIES.flatMap((series) => {
    const values = seriesOf(graph, series);
    return values.length > 0 ? [[series, summarise(values)] as const] : [];
  });
}

function checkSum(graph: Graph, outputs: Outputs, series: Series) {
  const sum = total(seriesOf(graph, series));
  const check = Number.isSafeInteger(sum) ? checkEqual : checkNear;
  return check(`${series}Sum`, outputs.number(`${series}Sum`), sum);
}
