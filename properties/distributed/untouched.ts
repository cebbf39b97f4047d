import {
  buildDgraph,
  call,
  choiceInput,
  defineProperty,
  distributionInput,
  graphInput,
  nameInput,
  onEachRank,
} from '../../src/property/index.ts';
import { checkSameGraph } from '../checks/returned-graph.ts';
import { ghostValues, ownValues } from './halo.ts';
import { assembled, inspectDgraph, ranksIn, validDgraph } from './ranks.ts';
import { type DistributedTask, distributedTasks } from './tasks.ts';

/** Partitioning and ordering work on a copy of the structure that shares its arrays, so they are drawn most. */
const TASKS = [...Object.keys(distributedTasks), 'dgraphPart', 'dgraphOrderCompute', 'dgraphOrderCompute'];

export const untouchedDgraph = defineProperty({
  id: 'distributed/untouched',
  summary: 'After two calls, with or without ghosts beforehand, a distributed graph is as it was and still serves.',
  routine: 'dgraphData',
  runs: 80,
  inputs: {
    graph: graphInput({ anyBase: true }),
    distribution: distributionInput,
    task: nameInput(TASKS as DistributedTask[]),
    history: choiceInput(['none', 'ghosts', 'ghosts', 'freed and built again'], (history) => history),
  },
  calls: (inputs) =>
    onEachRank(inputs.graph, inputs.distribution, (share) => {
      const [init, build] = buildDgraph(inputs.graph, share);
      return [
        init!,
        build!,
        ...(inputs.history === 'none' ? [] : [call('dgraphGhst')]),
        ...(inputs.history === 'freed and built again' ? [call('dgraphFree'), build!] : []),
        ...['First', 'Second'].flatMap((name) => distributedTasks[inputs.task](inputs, share, 'dgraph', name)),
        ...inspectDgraph('dgraph'),
        call('dgraphGhst'),
        call('dgraphHalo', { values: { initial: ownValues(inputs.graph, share) } }),
      ];
    }),
  blame: (at, { task }) => (['dgraphInit', 'dgraphBuild', 'dgraphFree'].includes(at) ? undefined : task),
  clauses: {
    'valid-graph': validDgraph('dgraph'),
    'graph-kept': {
      basis: 'implied',
      promise: 'The graph has the vertices, edges and loads that it was built with.',
      check: (inputs, outputs) => checkSameGraph(inputs.graph, assembled(outputs, ranksIn(inputs), 'dgraph')),
    },
    'ghost-values': ghostValues,
  },
});
