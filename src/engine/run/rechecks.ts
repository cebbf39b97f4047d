import type { Property } from '../../property/property.ts';
import type { StoredReplay } from '../../store/read.ts';
import type { Recheck } from '../replay/recheck.ts';
import type { Rechecker } from '../replay/rechecker.ts';

/** Runs the known defects and the stored replays that concern these properties. */
export async function recheckBeforeSearch(
  rechecker: Rechecker,
  replays: readonly StoredReplay[],
  properties: readonly Property[],
) {
  const selected = replays.filter(({ cases }) => cases.some(({ property }) => properties.includes(property)));
  const touched = [...properties, ...selected.flatMap(({ cases }) => cases.map(({ property }) => property))];
  const knownChecks = await rechecker.checkKnown(touched);
  const known = await rechecker.knownFor(touched);
  // A library's defect in a routine that a binding lacks does not concern that binding's author.
  const isOffered = ({ replay: { cases } }: Recheck) =>
    !rechecker.bed.subject.binding?.lacks(cases[0].property.program(cases[0].inputs));
  const storedChecks = await Promise.all(selected.map((replay) => rechecker.check(replay)));
  return { checks: [...knownChecks.filter(isOffered), ...storedChecks.flat()], known };
}
