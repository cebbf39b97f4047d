import type { Property } from '../../property/property.ts';
import type { State } from '../../store/nightly-state.ts';
import { some } from '../../support/words.ts';
import type { Release } from '../../targets/release.ts';

export interface Plan {
  /** The releases that the night may use, oldest first. */
  readonly usable: readonly Release[];
  readonly due: readonly Release[];
  readonly notes: readonly string[];
}

export interface PlanSettings {
  readonly properties: readonly Property[];
  readonly backlog: number;
  readonly skip?: readonly string[];
}

/** Chooses the releases to test. Records which ones a first night leaves out, and forgets a tag that has moved. */
export function plan(state: State, listed: readonly Release[], { properties, backlog, skip = [] }: PlanSettings): Plan {
  const notes: string[] = [];
  for (const name of skip) {
    const isListed = listed.some((release) => release.name === name);
    notes.push(isListed ? `${name} is not tested, because of --skip.` : `--skip ${name} names no release of the feed.`);
  }
  const usable = listed.filter(({ name }) => !skip.includes(name));
  if (!state.leftOut) {
    notes.push('This is a first night: there is no state of an earlier one, so whatever is found counts as new.');
    state.leftOut = usable.slice(0, -backlog).map(({ name }) => name);
    if (state.leftOut.length > 0)
      notes.push(`Older than the --backlog of ${backlog}, so only compared with: ${some(state.leftOut, 8, ', ')}.`);
  }
  for (const { name, revision } of usable) {
    if (!state.releases[name] || state.releases[name].revision === revision) continue;
    delete state.releases[name];
    notes.push(`The tag ${name} has moved, so what was known of it no longer counts.`);
  }
  const due = usable.filter(({ name }) => {
    const tested = state.releases[name]?.tested ?? [];
    return !state.leftOut?.includes(name) && tested !== 'all' && properties.some(({ id }) => !tested.includes(id));
  });
  return { usable, due, notes };
}
