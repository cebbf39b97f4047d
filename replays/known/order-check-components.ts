import { listOrdering } from '../../properties/ordering/list.ts';
import { stepwiseOrdering } from '../../properties/ordering/stepwise.ts';
import { orderingStrings } from '../../properties/strategy/ordering.ts';
import { componentsOf, excuse, markedVertices, vertexCount } from '../../src/property/index.ts';
import { orderedComponents } from '../shared/ordering.ts';
import { isNamed, orderingMethods, within } from '../shared/strategy-ordering.ts';

export default [
  excuse(stepwiseOrdering, ['passes-check'], (inputs) => orderedComponents(inputs).length > 2),
  excuse(
    listOrdering,
    ['passes-check'],
    (inputs) => orderedComponents(inputs, markedVertices(inputs.graph, 'listed')).length > 2,
  ),
  excuse(orderingStrings, ['passes-check'], ({ graph, strategy }) => {
    if (vertexCount(graph) > 2 && within(strategy, 'n').some(isNamed('o'))) return true;
    return componentsOf(graph).length > 2 && orderingMethods(strategy).some(isNamed('o'));
  }),
];
