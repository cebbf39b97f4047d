import { UserError } from '../support/user-error.ts';
import type { ObtainOptions } from '../targets/common/supply.ts';
import { obtain } from '../targets/obtain.ts';
import { mendedSpecOf, sanitizedSpecOf } from '../targets/spec-source.ts';
import type { SiblingKind, Subject } from './common/subject.ts';
import { openLibraries } from './library/open.ts';

const SPECS = { sanitized: sanitizedSpecOf, mended: mendedSpecOf };

/** The subject, able to give other builds of its source. Each is built when it is first asked for. */
export function withSiblings(subject: Subject, options: ObtainOptions): Subject {
  const opened = new Map<SiblingKind, Promise<readonly Subject[]>>();
  const closing = new AbortController();
  const open = async (kind: SiblingKind) => {
    const own = subject.targets[0]!.spec;
    const spec = SPECS[kind](own);
    if (spec === undefined || spec === own) return [];
    const { libraries } = await obtain(spec, { ...options, signal: closing.signal });
    return openLibraries(libraries, spec, [], closing.signal);
  };
  return {
    targets: subject.targets,
    open: () => subject.open(),
    borrow: (alone) => subject.borrow(alone),
    refusal: (property) => subject.refusal?.(property),
    async sibling(kind, at) {
      // A tree that does not build in that way only means that there is no second opinion.
      if (!opened.has(kind)) opened.set(kind, open(kind).catch(asNone));
      const siblings = await opened.get(kind)!;
      const places = siblings.flatMap((one) =>
        one.targets.map(({ width }, target) => ({ subject: one, target, width })),
      );
      return places.find(({ width }) => width === subject.targets[at]!.width);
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
