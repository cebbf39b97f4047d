import { distributedOrdering, distributedTree } from '../../properties/distributed/ordering.ts';
import { distributedPartition } from '../../properties/distributed/partition.ts';
import { repeatableResults } from '../../properties/distributed/repeatable.ts';
import { distributedMappingStrings, distributedOrderingStrings } from '../../properties/distributed/strings.ts';
import { brokenDgraph, builtDgraph, scatteredGraph } from '../../properties/distributed/structure.ts';
import { untouchedDgraph } from '../../properties/distributed/untouched.ts';
import { excuse, type Graph, type Property, showing, touch } from '../../src/property/index.ts';

const isGapped = ({ graph }: { readonly graph: Graph }) => graph.gaps !== undefined;

const gathering: readonly Property<{ readonly graph: Graph }>[] = [
  distributedPartition,
  distributedMappingStrings,
  distributedOrdering,
  distributedOrderingStrings,
  distributedTree,
  repeatableResults,
  untouchedDgraph,
];

export default [
  // The count of arcs is then read from the cell after the last start.
  ...showing({ diesIn: /^dgraphGatherAll2$/, strays: 'writes' }, [
    ...gathering.map((property) => touch(property, isGapped)),
    touch(scatteredGraph, (inputs) => isGapped(inputs) && inputs.from === 'built'),
  ]),
  excuse(builtDgraph, ['accepted'], isGapped),
  excuse(brokenDgraph, ['rejected'], (inputs, _, { facts }) => isGapped(inputs) && facts.observed === 1),
  excuse(scatteredGraph, ['valid-graph'], (inputs) => isGapped(inputs) && inputs.from === 'built'),
  excuse(untouchedDgraph, ['valid-graph'], isGapped),
  excuse(untouchedDgraph, ['succeeds'], (inputs, _, { facts }) => isGapped(inputs) && facts.call === 'dgraphCheck'),
];
