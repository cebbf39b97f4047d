import { cName, type RoutineName } from './index.ts';

/** Routines that are one computation with more or fewer arguments, the plainest first. */
const VARIANTS: readonly (readonly RoutineName[])[] = [
  ['graphPart', 'graphPartFixed', 'graphRepart', 'graphRepartFixed'],
  ['graphMap', 'graphMapFixed', 'graphRemap', 'graphRemapFixed'],
  ['graphOrder', 'graphOrderList', 'graphOrderCompute', 'graphOrderComputeList'],
  ['graphInduceList', 'graphInducePart'],
  ['graphLoad', 'graphGeomLoadScot'],
  ['graphSave', 'graphGeomSaveScot'],
  ['meshLoad', 'meshGeomLoadScot'],
  ['meshSave', 'meshGeomSaveScot'],
];
const C_NAMES = VARIANTS.map((variants) => variants.map(cName));

export function areVariants(left: string, right: string): boolean {
  return C_NAMES.some((variants) => variants.includes(left) && variants.includes(right));
}

/** 0 for the plainest variant, and for a routine that has no other. */
export function variantRank(routine: string): number {
  return Math.max(0, ...C_NAMES.map((variants) => variants.indexOf(routine)));
}
