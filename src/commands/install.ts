import type { Report } from '../model/report.ts';
import { withSubjects } from '../subjects/open.ts';
import type { ObtainOptions } from '../targets/common/supply.ts';

/** Obtains targets ahead of a run, and proves that they load. */
export function install(specs: readonly string[], options: ObtainOptions): Promise<Pick<Report, 'targets' | 'notes'>> {
  return withSubjects(specs, options, async ({ subjects, notes }) => ({
    targets: subjects.flatMap(({ targets }) => targets),
    notes,
  }));
}
