import { labelledBuild } from '../../properties/distributed/labels.ts';
import { assembled, ranksIn } from '../../properties/distributed/ranks.ts';
import { excuse } from '../../src/property/index.ts';

export default [
  excuse(labelledBuild, ['same-graph'], (inputs, outputs) => {
    const { labels, neighbours, base } = inputs.graph;
    if (inputs.arcsHold !== 'indices' || !labels) return false;
    const translated = (next: number) => (labels.includes(next + base) ? labels.indexOf(next + base) : next);
    const built = assembled(outputs, ranksIn(inputs), 'dgraph').neighbours;
    // With gaps, not every arc is reached.
    const isExpected = (next: number, found?: number) =>
      found === translated(next) || (!!inputs.graph.gaps && found === next);
    return neighbours.every((around, vertex) => around.every((next, at) => isExpected(next, built[vertex]?.[at])));
  }),
];
