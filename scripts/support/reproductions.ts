import { existsSync } from 'node:fs';
import type { DefectRecord } from '../../src/model/defect.ts';
import { packagePath } from '../../src/support/package-root.ts';

/** The name of a defect's program in native/reproductions/. */
export function reproductionOf({ name, binding }: Pick<DefectRecord, 'name' | 'binding'>): string {
  if (!binding) return `${name}.${existsSync(packagePath('native', 'reproductions', `${name}.f90`)) ? 'f90' : 'c'}`;
  return `${name}.${binding === 'scotch-rs' ? 'rs' : 'py'}`;
}
