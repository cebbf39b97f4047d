import type { ObtainOptions } from '../../targets/supply.ts';
import type { Launch } from '../protocol.ts';
import { supplyScotchRs } from './scotch-rs.ts';

/** Installs a binding, or finds it in the cache. `wanted` is a version, or the folder of a working copy. */
export type Supplier = (wanted: string | undefined, options: ObtainOptions) => Promise<Launch[]>;

export const SUPPLIERS = new Map<string, Supplier>([['scotch-rs', supplyScotchRs],]);
