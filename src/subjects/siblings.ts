import { changeText } from '../model/change.ts';
import { UserError } from '../support/user-error.ts';
import type { ObtainOptions } from '../targets/common/supply.ts';
import { obtain } from '../targets/obtain.ts';
import { recentChanges } from '../targets/source/baseline.ts';
import type { Undoing } from '../targets/source/changes.ts';
import { obtainBuilt } from '../targets/source/obtain-source.ts';
import { builtSpecOf, mendedSpecOf, sanitizedSpecOf } from '../targets/spec-source.ts';
import type { SiblingKind, Subject } from './common/subject.ts';
import { openLibraries } from './library/open.ts';

const SPECS = { sanitized: sanitizedSpecOf, mended: mendedSpecOf };

/** The subject, which is a plain object, able to give other builds of its source. Each is built when it is first asked for. */
export function withSiblings(subject: Subject, options: ObtainOptions): Subject {
  const opened = new Map<SiblingKind, Promise<readonly Subject[]>>();
  const closing = new AbortController();
  const own = subject.targets[0]!.spec;
  let undoings: Promise<readonly Undoing[]> | undefined;
  const open = async (kind: SiblingKind) => {
    if (typeof kind === 'object') {
      const { undone } = (await undoings)!.find(({ change }) => change === kind)!;
      const source = { name: `The tree without ${changeText(kind)}`, snapshot: undone };
      // The progress of each short build would bury the findings.
      const { libraries } = await obtainBuilt(builtSpecOf(own)!, source, { signal: closing.signal });
      return openLibraries(libraries, own, [], closing.signal);
    }
    const spec = SPECS[kind](own);
    if (spec === undefined || spec === own) return [];
    return openLibraries(
      (await obtain(spec, { ...options, signal: closing.signal })).libraries,
      spec,
      [],
      closing.signal,
    );
  };
  return {
    ...subject,
    async sibling(kind, at) {
      // A tree that does not build in that way only means that there is no second opinion.
      if (!opened.has(kind)) opened.set(kind, open(kind).catch(asNone));
      const siblings = await opened.get(kind)!;
      const places = siblings.flatMap((one) =>
        one.targets.map(({ width }, target) => ({ subject: one, target, width })),
      );
      return places.find(({ width }) => width === subject.targets[at]!.width);
    },
    async changes() {
      const built = builtSpecOf(own);
      undoings ??= built ? recentChanges(built, { signal: closing.signal }).catch(asNone) : Promise.resolve([]);
      return (await undoings).map(({ change }) => change);
    },
    async close() {
      closing.abort();
      const siblings = await Promise.all([...opened.values()].map((one) => one.catch(() => [])));
      await Promise.all([subject, ...siblings.flat()].map((one) => one.close()));
    },
  };
}

function asNone(error: unknown): [] {
  if (error instanceof UserError) return [];
  throw error;
}
