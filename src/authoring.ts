// What a module of properties may import. Workers load this without the rest of src/index.ts, which promises it all.

export { checkOnTerminals } from '../properties/checks/architecture.ts';
export { checkBetween, checkEqual, checkPermutation, checkRange } from '../properties/checks/arrays.ts';
export { checkEveryColorUsed, checkNeighboursDiffer } from '../properties/checks/coloring.ts';
export { cutLoad } from '../properties/checks/cut.ts';
export { checkInverse, orderingClauses } from '../properties/checks/ordering.ts';
export { checkSameOutputs } from '../properties/tasks/task.ts';
export { type Architecture, terminalNumbers } from './inputs/architecture/architecture.ts';
export { buildArchitecture } from './inputs/architecture/calls.ts';
export { architectureInput } from './inputs/architecture/input.ts';
export { fromArbitrary } from './inputs/from-arbitrary.ts';
export { graphArbitrary, graphInput } from './inputs/graph/input.ts';
export { meshInput } from './inputs/mesh/input.ts';
export { buildMesh } from './inputs/mesh/layout.ts';
export { partCountInput } from './inputs/scalars/part-count.ts';
export { choiceInput, numberInput } from './inputs/scalars/scalars.ts';
export { drawnStrategyInput as strategyInput } from './inputs/strategy/flags-input.ts';
export { buildGraph, mappingStrategy, orderingStrategy } from './model/calls.ts';
export type { Violation } from './model/failure.ts';
export type { Graph } from './model/graph/graph.ts';
export type { Mesh } from './model/graph/mesh.ts';
export type { Outputs } from './model/observation.ts';
export { type Call, call } from './model/program.ts';
export type { DrawnStrategy as Strategy } from './model/strategy.ts';
export { type Clause, defineProperty, type Property } from './property/property.ts';
