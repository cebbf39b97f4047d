import { listOrdering } from '../../properties/ordering/list.ts';
import { stepwiseOrdering } from '../../properties/ordering/stepwise.ts';
import { orderingStrings } from '../../properties/strategy/ordering.ts';
import {
  componentsOf,
  excuse,
  markedVertices,
  type Property,
  type Trigger,
  vertexCount,
} from '../../src/property/index.ts';
import { isRefusedWith } from '../shared/failed-calls.ts';
import { orderedComponents } from '../shared/ordering.ts';
import { isNamed, orderingMethods, within } from '../shared/strategy-ordering.ts';

export default [
  excuseCheck(stepwiseOrdering, (inputs) => orderedComponents(inputs).length > 2),
  excuseCheck(listOrdering, (inputs) => orderedComponents(inputs, markedVertices(inputs.graph, 'listed')).length > 2),
  excuseCheck(orderingStrings, ({ graph, strategy }) => {
    if (vertexCount(graph) > 2 && within(strategy, 'n').some(isNamed('o'))) return true;
    return componentsOf(graph).length > 2 && orderingMethods(strategy).some(isNamed('o'));
  }),
];

function excuseCheck<Inputs>(property: Property<Inputs>, applies: (inputs: Inputs) => boolean): Trigger {
  return excuse(
    property,
    ['passes-check'],
    (inputs, outputs, failure) => isRefusedWith(outputs, failure, /invalid number of column blocks/) && applies(inputs),
  );
}
