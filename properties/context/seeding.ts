import {
  buildGraph,
  call,
  defineProperty,
  graphInput,
  INT32_MAX,
  manualSection,
  numberInput,
} from '../../src/property/index.ts';
import { checkSameOutputs } from '../tasks/task.ts';
import { draw } from './random.ts';

/** No routine returns a number from a context's generator, so a coloring stands in for its state. */
const color = (graph: string, prefix: string) => call('graphColor', { graph, flags: 0 }, { prefix });

const OTHER = { context: 'other' };

export const contextSeeding = defineProperty({
  id: 'context/seeding',
  summary: 'A context seeds the global generator until it clones it, and from then on only its own.',
  routine: 'contextRandomSeed',
  runs: 250,
  inputs: { graph: graphInput({ smallest: 8, largest: 40 }), start: numberInput(0, INT32_MAX) },
  calls: ({ graph, start }) => [
    ...buildGraph(graph),
    ...[call('contextInit'), call('graphInit', { graph: 'container' }), call('contextBindGraph')],
    ...[call('contextRandomSeed', { seed: start }), call('contextRandomReset'), ...draw('shared')],
    ...[call('randomSeed', { seed: start }), call('randomReset'), ...draw('global')],
    ...[call('contextRandomClone'), color('graph', 'advanced'), color('container', 'cloned')],
    ...[call('contextRandomClone'), color('graph', 'further'), color('container', 'clonedAgain')],
    ...[call('randomReset'), color('graph', 'fromStart')],
    ...[call('randomSeed', { seed: start ^ 0x5554 }), call('randomReset'), color('graph', 'fromOther')],
    ...[call('contextRandomReset'), color('container', 'reset')],
    ...[call('randomSeed', { seed: start }), call('randomReset')],
    ...[call('contextRandomSeed', { seed: start ^ 0x5554 }), call('contextRandomReset'), color('container', 'seeded')],
    ...draw('undisturbed'),
    ...[call('contextInit', OTHER), call('contextRandomClone', OTHER), call('graphInit', { graph: 'otherContainer' })],
    call('contextBindGraph', { ...OTHER, container: 'otherContainer' }),
    ...[call('contextRandomReset', OTHER), color('otherContainer', 'alone'), call('contextRandomReset', OTHER)],
    ...[call('contextRandomSeed', { seed: start ^ 0x2aa8 }), call('contextRandomReset'), color('container', 'between')],
    color('otherContainer', 'beside'),
  ],
  clauses: {
    'shares-global': {
      basis: 'documented',
      promise: 'Seeding a context that has cloned nothing seeds the global generator.',
      check: (_, outputs) => checkSameOutputs(outputs, 'global', 'shared'),
    },
    'clones-state': {
      basis: 'documented',
      promise: 'A clone starts from the present state of the global generator.',
      routine: 'contextRandomClone',
      check: (_, outputs) =>
        checkSameOutputs(outputs, 'advanced', 'cloned') ?? checkSameOutputs(outputs, 'further', 'clonedAgain'),
    },
    'resets-clone': {
      basis: 'documented',
      promise: 'A reset takes a clone back to its own seed.',
      routine: 'contextRandomReset',
      check: (_, outputs) => checkSameOutputs(outputs, 'fromStart', 'reset'),
    },
    'seeds-clone': {
      basis: 'implied',
      promise: 'A seed means the same to a clone as to the global generator.',
      check: (_, outputs) => checkSameOutputs(outputs, 'fromOther', 'seeded'),
    },
    'clone-private': {
      basis: 'documented',
      section: manualSection('8.21.5'),
      promise: 'Seeding and using a clone leaves the global generator alone.',
      check: (_, outputs) => checkSameOutputs(outputs, 'global', 'undisturbed'),
    },
    'clones-apart': {
      basis: 'documented',
      section: manualSection('8.21.5'),
      promise: "Seeding and using a clone leaves another context's clone alone.",
      check: (_, outputs) => checkSameOutputs(outputs, 'alone', 'beside'),
    },
  },
});
