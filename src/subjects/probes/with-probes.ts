import { UserError } from '../../support/user-error.ts';
import type { ObtainOptions } from '../../targets/common/supply.ts';
import { changedLinesOf } from '../../targets/source/baseline.ts';
import { obtainProbed } from '../../targets/source/probed.ts';
import { compiledSpecOf, sourceSpecOf } from '../../targets/spec-source.ts';
import type { Reopening } from '../common/reopening.ts';
import type { Instrumented, Subject } from '../common/subject.ts';
import { ReachedFile } from './reached.ts';

type Opened = Instrumented & Pick<Subject, 'close'>;

/** The subject, able to give its instrumented build and its changed lines. */
export function withProbes(subject: Subject, reopening: Reopening, given: ObtainOptions): Subject {
  const closing = new AbortController();
  const options = { ...given, signal: closing.signal };
  const own = subject.targets[0]!.spec;
  let opening: Promise<Opened | string> | undefined;
  return {
    targets: subject.targets,
    open: () => subject.open(),
    borrow: (alone) => subject.borrow(alone),
    refusal: (property) => subject.refusal?.(property),
    ...(subject.threadNeeds && { threadNeeds: () => subject.threadNeeds!() }),
    instrumented() {
      opening ??= openInstrumented(subject, reopening, options).catch(asReason);
      return opening;
    },
    changedLines: (baseline) =>
      changedLinesOf(sourceSpecOf(own)!, baseline ? sourceSpecOf(baseline) : undefined, options),
    async close() {
      closing.abort();
      const opened = await opening?.catch(() => undefined);
      await Promise.all([subject.close(), typeof opened === 'object' && opened.close()]);
    },
  };
}

async function openInstrumented(
  { targets }: Subject,
  reopening: Reopening,
  options: ObtainOptions,
): Promise<Opened | string> {
  const spec = compiledSpecOf(targets[0]!.spec);
  if (!spec) return 'it is prebuilt, and probes go in when the source is compiled';
  // The widest takes every case, so it is enough to steer by. The other then runs at its usual speed.
  const width = Math.max(...targets.map((one) => one.width));
  const target = targets.findIndex((one) => one.width === width);
  const { id, library, blocks, probes } = await obtainProbed(spec, { width, ...reopening.configFor?.(spec) }, options);
  const file = new ReachedFile(blocks);
  const subject = await reopening.open({ ...library, probes: { ...probes, reachedFile: file.path } }, target, options);
  const close = () => {
    file.close();
    return subject.close();
  };
  return { id, subject, target, blocks, reached: () => file.edges(), close };
}

function asReason(error: unknown): string {
  if (error instanceof UserError) return error.message.replace(/\.$/, '');
  throw error;
}
