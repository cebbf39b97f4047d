import type { Clause } from '../../src/property/index.ts';

/** For a clause that compares two calls. With its own threads, Scotch need not give the same result twice. */
export function onOneThread<Inputs>(clause: Clause<Inputs>): Clause<Inputs> {
  return {
    ...clause,
    check: (inputs, outputs) => ((inputs as { threads?: number }).threads ? undefined : clause.check(inputs, outputs)),
  };
}
