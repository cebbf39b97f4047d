import type { FailureData, Outputs } from '../../src/property/index.ts';

/** Whether every symbol of the failure is one of these. */
export const onlySymbols =
  (known: readonly string[]) =>
  (_inputs: unknown, _outputs: Outputs, { assertion }: FailureData) =>
    assertion !== undefined && 'symbols' in assertion && assertion.symbols.every((name) => known.includes(name));
