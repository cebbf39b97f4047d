import { buildGraph, CALLS, call, choiceInput, defineProperty, numberInput } from '../../src/property/index.ts';
import { tasks } from '../tasks/index.ts';
import { checkSameOutputs, perform } from '../tasks/task.ts';
import { play } from './play.ts';
import { exposureOfSteps, historyInputs, probeInput } from './steps.ts';

const PROBES = ['first', 'second'];

export const exclusivity = defineProperty({
  id: 'sequence/exclusivity',
  summary: 'Calls on another library, or with another generator, change no result when they come in between.',
  routine: 'contextRandomClone',
  exposure: exposureOfSteps,
  runs: 250,
  inputs: {
    ...historyInputs(6),
    probe: probeInput,
    amount: numberInput(1, 6),
    generator: choiceInput(['global', 'cloned'], () => 'cloned generator'),
  },
  shown: { amount: null, calls: CALLS },
  calls({ probe, amount, generator, ...history }) {
    const isGlobal = generator === 'global';
    const measure = (name: string) =>
      perform(tasks[probe]({ graph: history.graph, amount }), name, { graph: isGlobal ? 'graph' : 'container' });
    const reset = call(isGlobal ? 'randomReset' : 'contextRandomReset');
    const middle = Math.floor((history.steps.length - 1) / 2);
    const between = (at: number) => (at === middle ? measure('interleaved.first') : []);
    return [
      ...buildGraph(history.graph),
      ...(isGlobal
        ? []
        : [
            call('contextInit'),
            call('contextRandomClone'),
            call('graphInit', { graph: 'container' }),
            call('contextBindGraph'),
          ]),
      ...PROBES.flatMap((name) => measure(`alone.${name}`)),
      reset,
      ...between(-1),
      ...play(history, { sparesGlobal: isGlobal }, between).program,
      ...measure('interleaved.second'),
    ];
  },
  clauses: {
    undisturbed: {
      basis: 'implied',
      promise: 'Two calls that share a generator with no other give the same results whatever runs around them.',
      check({ probe }, outputs) {
        const difference = PROBES.map((name) => checkSameOutputs(outputs, `alone.${name}`, `interleaved.${name}`)).find(
          Boolean,
        );
        return difference && { ...difference, routine: probe };
      },
    },
  },
});
