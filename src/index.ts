// Everything exported here is promised to keep working in later releases, so it is kept short.

export { checkPermutation, checkRange } from '../properties/checks/arrays.ts';
export { checkEveryColorUsed, checkNeighboursDiffer } from '../properties/checks/coloring.ts';
export { checkInverse, orderingClauses } from '../properties/checks/ordering.ts';
export { assertProperty, type CheckOptions, checkProperty } from './check.ts';
export { fromArbitrary } from './inputs/from-arbitrary.ts';
export { graphArbitrary, graphInput } from './inputs/graph/input.ts';
export { partCountInput } from './inputs/scalars/part-count.ts';
export { drawnStrategyInput as strategyInput } from './inputs/strategy/flags-input.ts';
export { buildGraph, mappingStrategy, orderingStrategy } from './model/calls.ts';
export type { Violation } from './model/failure.ts';
export type { Graph } from './model/graph/graph.ts';
export type { Outputs } from './model/observation.ts';
export { type Call, call } from './model/program.ts';
export type { Report } from './model/report.ts';
export type { DrawnStrategy as Strategy } from './model/strategy.ts';
export { type Clause, defineProperty, type Property } from './property/property.ts';
export type { AdapterModule } from './subjects/binding/module-host.ts';
