import { labelledBuild } from '../../properties/distributed/labels.ts';
import { assembled, ranksIn } from '../../properties/distributed/ranks.ts';
import { excuse } from '../../src/property/index.ts';

// Each arc is either translated or still a label.
export default [
  excuse(labelledBuild, ['same-graph'], (inputs, outputs) => {
    const { labels, neighbours, gaps, base } = inputs.graph;
    if (inputs.arcsHold !== 'labels' || !labels || !gaps?.some(Boolean)) return false;
    const built = assembled(outputs, ranksIn(inputs), 'dgraph').neighbours;
    return neighbours.every((around, vertex) =>
      around.every((next, at) => [next, labels[next]! - base].includes(built[vertex]?.[at] ?? Number.NaN)),
    );
  }),
];
