import { brokenDgraph, builtDgraph, scatteredGraph } from '../../properties/distributed/structure.ts';
import { untouchedDgraph } from '../../properties/distributed/untouched.ts';
import { excuse, type Graph } from '../../src/property/index.ts';

const isGapped = ({ graph }: { readonly graph: Graph }) => graph.gaps !== undefined;

export default [
  excuse(builtDgraph, ['accepted'], isGapped),
  excuse(brokenDgraph, ['rejected'], (inputs, _, { facts }) => isGapped(inputs) && facts.observed === 1),
  excuse(scatteredGraph, ['valid-graph'], (inputs) => isGapped(inputs) && inputs.from === 'built'),
  excuse(untouchedDgraph, ['valid-graph'], isGapped),
  excuse(untouchedDgraph, ['succeeds'], (inputs, _, { facts }) => isGapped(inputs) && facts.call === 'dgraphCheck'),
];
