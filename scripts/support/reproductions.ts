import type { DefectRecord } from '../../src/model/defect.ts';

/** The name of a defect's program in native/reproductions/. */
export function reproductionOf({ name, binding }: Pick<DefectRecord, 'name' | 'binding'>): string {
  if (!binding) return `${name}.c`;
  return `${name}.${binding === 'scotch-rs' ? 'rs' : 'py'}`;
}
