import { cName, type RoutineName } from './index.ts';

/** Routines that are one computation with more or fewer arguments, the plainest first. */
const FORMS: readonly (readonly RoutineName[])[] = [
  ['graphPart', 'graphPartFixed', 'graphRepart', 'graphRepartFixed'],
  ['graphMap', 'graphMapFixed', 'graphRemap', 'graphRemapFixed'],
  ['graphOrder', 'graphOrderList', 'graphOrderCompute', 'graphOrderComputeList'],
  ['graphInduceList', 'graphInducePart'],
  ['graphLoad', 'graphGeomLoadScot'],
  ['graphSave', 'graphGeomSaveScot'],
  ['meshLoad', 'meshGeomLoadScot'],
  ['meshSave', 'meshGeomSaveScot'],
];
const C_NAMES = FORMS.map((forms) => forms.map(cName));

export function areFormsOfOneRoutine(left: string, right: string): boolean {
  return C_NAMES.some((forms) => forms.includes(left) && forms.includes(right));
}

/** 0 for the plainest form, and for a routine that has no other. */
export function formRank(routine: string): number {
  return Math.max(0, ...C_NAMES.map((forms) => forms.indexOf(routine)));
}
