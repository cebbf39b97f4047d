import { reportedNumbers } from '../../properties/checks/mapping-statistics.ts';
import { checkMigrations, type Inputs, mappingView, viewStatistics } from '../../properties/mapping/view.ts';
import { excuse, type Outputs, type Signs, showing, stopped, touch } from '../../src/property/index.ts';
import { withRenumberedParts } from '../shared/mapping-view.ts';

// The read itself dies if it meets an unmapped page. Otherwise the architecture gets a part that it does not have.
const signs: Signs = { diesIn: /^(graphMapView2|SCOTCH_graphRemapView(Raw)?|arch\w+Dom[A-Z]\w*)$/, strays: 'reads' };

export default showing(signs, [
  // The parts may have been renumbered too, which is map-view-renumbers.
  excuse(mappingView, ['migrations'], (inputs, outputs) =>
    [inputs, withRenumberedParts(inputs)].some((seen) => readsLaterOldParts(seen, outputs)),
  ),
  touch(mappingView, ({ graph }) => graph.base > 1),
  // A sanitizer stops the call before it can give its wrong answer.
  ...['signed integer overflow', 'heap-buffer-overflow'].map((report) =>
    stopped(mappingView, report, /^arch\w+DomDist$/, ({ graph }) => graph.base !== 0),
  ),
]);

/** Each vertex is compared with the old part that lies `base` cells on. Past the array, that may be anything. */
function readsLaterOldParts(inputs: Inputs, outputs: Outputs): boolean {
  const { base } = inputs.graph;
  const { parts, oldParts } = viewStatistics(inputs);
  const within = [...parts.keys()].filter((vertex) => vertex + base < parts.length);
  const moved = within.filter((vertex) => ![-1, parts[vertex]].includes(oldParts[vertex + base]));
  const past = [...parts.keys()].slice(within.length);
  if (base === 1) return [moved, [...moved, ...past]].some((counted) => !checkMigrations(counted, inputs, outputs));
  const [count = -1] = reportedNumbers(outputs.text('remapReport'), 'MigrNbr');
  return base > 1 && count >= moved.length && count <= moved.length + past.length;
}
