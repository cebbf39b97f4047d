import { catalogue } from '../../properties/index.ts';
import { type Architecture, type Graph, type Mesh, stopped, type Trigger } from '../../src/property/index.ts';

export const OVERFLOW = 'signed integer overflow';
export const OUTSIDE_BLOCK = 'heap-buffer-overflow';

/** The methods of mapping, and of the bipartitioning that it calls. */
export const MAPPING_METHODS = /^[bk]graph/;

/** What a case may hold, whatever its property. */
export interface AnyInputs {
  readonly graph?: Graph;
  readonly mesh?: Mesh;
  readonly architecture?: Architecture;
  readonly ratio?: number;
}

/** For a defect deep in a method, which many properties reach. The functions and the inputs narrow it. */
export function stoppedAnywhere(report: string, functions: RegExp, applies: (inputs: AnyInputs) => boolean): Trigger[] {
  return catalogue
    .filter(({ isDistributed }) => !isDistributed)
    .map((property) => stopped(property, report, functions, (inputs) => applies(inputs as AnyInputs)));
}

/** Whether `factor` times a sum passes the limit of the narrowest integers that hold the sum. */
export function overflowsTimes(factor: number, sum: number): boolean {
  return factor * sum >= (sum < 2 ** 31 ? 2 ** 31 : 2 ** 63);
}
