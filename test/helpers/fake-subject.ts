import { Scheduler } from '../../src/engine/scheduler.ts';
import { buildGraph, call, defineProperty, graphInput } from '../../src/property/index.ts';

const isZero = (output) => ({
  basis: 'implied',
  promise: `${output} is 0.`,
  check: (_, outputs) => (outputs.number(output) === 0 ? undefined : { expected: '0', observed: 'more' }),
});

/** Its clauses `first` and `second` hold while the outputs of those names are 0. */
export const fakeProperty = defineProperty({
  id: 'fake/zeros',
  summary: 'Both outputs are 0.',
  routine: 'graphCheck',
  inputs: { graph: graphInput() },
  calls: ({ graph }) => [...buildGraph(graph), call('graphCheck')],
  clauses: { first: isZero('first'), second: isZero('second') },
});

export const fakeSuite = { properties: [fakeProperty], triggers: {} };

export const returned = (values = {}) => ({ kind: 'returned', values: { first: 0, second: 0, ...values }, damage: [] });
export const WRONG = returned({ first: 1 });
export const CRASH = { kind: 'crashed', routine: 'graphCheck', signal: 'SIGSEGV' };

/**
 * A subject without a process. `behave` is given what the case passes in, and returns an observation, or nothing
 * for a sound one. `earlier` is the number of cases that the session has run before.
 */
export function fakeSubject(behave, widths = [32], version = '1.0') {
  const seen = [];
  const givenBack = [];
  const open = () => {
    let earlier = 0;
    return {
      close: () => {
        earlier = 0;
      },
      giveBack: (state) => givenBack.push(state),
      async execute(program, target) {
        const { vertexCount: vertices, arcCount, vertexLoads, base } = program[3].args;
        const { seed } = program[0].args;
        const one = {
          vertices,
          edges: arcCount / 2,
          hasLoads: vertexLoads !== null,
          base,
          seed,
          width: widths[target],
        };
        seen.push(one);
        return behave({ ...one, earlier: earlier++ }) || returned();
      },
    };
  };
  const targets = widths.map((width) => ({
    id: `${version}/${width}`,
    version,
    width,
    suffix: '',
    path: '',
    spec: version,
  }));
  return { targets, open, borrow: open, close: async () => {}, seen, givenBack };
}

export function bedOf(subject, suite = fakeSuite) {
  return { suite, subject, scheduler: new Scheduler(1), timeout: 1 };
}
