import type { Finding } from '../../model/finding.ts';
import type { Reach } from '../../model/report.ts';
import type { Source } from '../../property/cases.ts';
import type { Subject } from '../../subjects/common/subject.ts';
import type { Sighting } from '../own/screening.ts';
import type { Recheck } from '../replay/recheck.ts';
import type { PropertySearch } from '../search/property-search.ts';
import type { RunSettings } from '../settings.ts';

/** The search of one property, on one subject and with one source. */
export interface Searched {
  readonly search: PropertySearch;
  readonly source: Source;
  /** Only on the user's own call. */
  readonly sightings?: readonly Sighting[];
  /** Only on the user's graph: each routine under test, with the place of its first case. */
  readonly routines?: ReadonlyMap<string, number>;
}

export interface RunRecord {
  readonly settings: RunSettings;
  readonly seconds: number;
  readonly subjects: readonly Subject[];
  readonly searches: readonly Searched[];
  readonly checks: readonly Recheck[];
  readonly findings: readonly Finding[];
  readonly reach: Reach;
}
