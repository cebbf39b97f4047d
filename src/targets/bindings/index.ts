import type { Launch } from '../../subjects/binding/protocol.ts';
import type { ObtainOptions } from '../supply.ts';

import { supplyPymetis } from './pymetis.ts';
import { supplyPyscotch } from './pyscotch.ts';
import { supplyScotchRs } from './scotch-rs.ts';
import { supplyScotchpy } from './scotchpy.ts';

/** Installs a binding, or finds it in the cache. `wanted` is a version, or the folder of a working copy. */
export type Supplier = (wanted: string | undefined, options: ObtainOptions) => Promise<Launch[]>;

export const SUPPLIERS = new Map<string, Supplier>([
  ['pyscotch', supplyPyscotch],
  ['scotchpy', supplyScotchpy],
  ['scotch-rs', supplyScotchRs],
  ['pymetis', supplyPymetis],
]);
