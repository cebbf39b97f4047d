import {
  buildGraph,
  CALLS,
  call,
  choiceInput,
  defineProperty,
  graphInput,
  manualSection,
  nameInput,
  numberInput,
} from '../../src/property/index.ts';
import { taskNames, tasks } from '../tasks/index.ts';
import { checkSameOutputs, perform } from '../tasks/task.ts';

export const boundGraph = defineProperty({
  id: 'context/bound-graph',
  summary: 'A routine gives on a graph that is bound to a context what it gives on the plain graph.',
  routine: 'contextBindGraph',
  runs: 600,
  inputs: {
    graph: graphInput({ labels: true }),
    task: nameInput(taskNames),
    amount: numberInput(1, 8),
    generator: choiceInput(['global', 'cloned'], () => 'cloned generator'),
  },
  shown: { amount: null, calls: CALLS },
  calls: ({ task, generator, ...job }) => [
    ...buildGraph(job.graph),
    call('contextInit'),
    ...(generator === 'cloned' ? [call('contextRandomClone')] : []),
    call('graphInit', { graph: 'container' }),
    call('contextBindGraph'),
    ...perform(tasks[task](job), 'plain', { graph: 'graph' }),
    // A clone needs no reset, as it kept the first state. A routine that draws from the global one then differs.
    ...(generator === 'global' ? [call('randomReset')] : []),
    ...perform(tasks[task](job), 'bound', { graph: 'container' }),
  ],
  blame: (routine, { task }) => (routine === 'contextBindGraph' ? task : undefined),
  clauses: {
    'same-as-plain': {
      basis: 'documented',
      section: manualSection('8.21'),
      promise: 'A container stands for its graph in every routine that takes a graph.',
      check: (_, outputs) => checkSameOutputs(outputs, 'plain', 'bound'),
    },
  },
});
