import type { Property } from '../../property/property.ts';
import type { Subject } from '../../subjects/common/subject.ts';
import { compareVersions } from '../../support/versions.ts';
import { heldRefusal, holdsString } from '../own/held.ts';
import { requireTaken, stringRefusals } from '../own/string-refusals.ts';
import { refusalOf } from '../refusal.ts';
import type { RunSettings } from '../settings.ts';

/** Before this release, the thread count is fixed when Scotch is compiled. */
const FIRST_TO_TAKE_THREADS = '7.0.0';

export type HeldRefusal = (subject: Subject, property: Property) => string | undefined;

/** Why a property cannot run on a subject with the inputs that are held. Throws if none can take a held string. */
export async function heldRefusals(subjects: readonly Subject[], settings: RunSettings): Promise<HeldRefusal> {
  const { properties, strategy, threads = 1, timeout } = settings;
  const general = new Map(properties.map((property) => [property.id, heldRefusal(property, settings)]));
  const askParsers = (subject: Subject) => {
    const runnable = properties.filter((property) => !general.get(property.id) && !refusalOf(subject, property));
    const families = runnable.map(({ input }) => input.stringFamily!);
    return stringRefusals(subject, strategy!, families, timeout);
  };
  const ofStrings = holdsString(settings) ? await Promise.all(subjects.map(askParsers)) : undefined;
  if (ofStrings) requireTaken(strategy!, ofStrings);
  const isOld = ({ targets }: Subject) =>
    targets.some(({ version }) => compareVersions(version, FIRST_TO_TAKE_THREADS) < 0);
  return (subject, { id, input }) =>
    general.get(id) ??
    ofStrings?.[subjects.indexOf(subject)]?.get(input.stringFamily!) ??
    (threads > 1 && isOld(subject) ? `a thread count needs Scotch ${FIRST_TO_TAKE_THREADS} or later` : undefined);
}
