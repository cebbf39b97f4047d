import type { Clause } from '../../src/property/index.ts';

/** Whether the case runs on Scotch's own threads. That input is not among those that a property declares. */
export function isThreaded(inputs: unknown): boolean {
  return ((inputs as { threads?: number }).threads ?? 1) > 1;
}

/** For a clause that compares two calls. With its own threads, Scotch need not give the same result twice. */
export function onOneThread<Inputs>(clause: Clause<Inputs>): Clause<Inputs> {
  return {
    ...clause,
    check: (inputs, outputs) => (isThreaded(inputs) ? undefined : clause.check(inputs, outputs)),
  };
}
