import type { DefectRecord } from '../model/defect.ts';
import type { Property } from '../property/property.ts';
import { selectProperties } from '../property/select.ts';
import { loadKnownDefects } from '../store/known-defects.ts';
import type { Context } from './options.ts';

/** The properties that the globs match, and the known defects that have a case in one of them. */
export function list(
  only: readonly string[],
  { suite }: Context,
): { properties: readonly Property[]; defects: DefectRecord[] } {
  const properties = selectProperties(suite.properties, only);
  const defects = loadKnownDefects(suite).filter(({ cases }) =>
    cases.some(({ property }) => properties.includes(property)),
  );
  return { properties, defects: defects.map(({ record }) => record) };
}
