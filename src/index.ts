// Everything exported here is promised to keep working in later releases, so it is kept short.

export { checkPermutation, checkRange } from '../properties/checks/arrays.ts';
export { checkEveryColorUsed, checkNeighboursDiffer } from '../properties/checks/coloring.ts';
export { checkInverse, orderingClauses } from '../properties/checks/ordering.ts';
export type { AdapterModule } from './binding/module-host.ts';
export type { Graph } from './case/graph.ts';
export type { Outputs } from './case/observation.ts';
export { type Call, call } from './case/program.ts';
export { buildGraph, mappingStrategy, orderingStrategy } from './case/steps.ts';
export type { Strategy } from './case/strategy.ts';
export { assertProperty, type CheckOptions, checkProperty } from './check.ts';
export { graphArbitrary } from './generate/graph-arbitrary.ts';
export { graphInput } from './inputs/graph.ts';
export { partCountInput } from './inputs/part-count.ts';
export { strategyInput } from './inputs/strategy.ts';
export { type Clause, defineProperty, type Property, type Violation } from './property/property.ts';
export type { Report } from './report/report.ts';
