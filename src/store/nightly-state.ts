import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as v from 'valibot';
import { changeSchema } from '../model/night.ts';
import { decodeText } from '../support/decode.ts';
import { digest } from '../support/digest.ts';
import { readableJson } from '../support/json.ts';
import { lock } from '../support/lock.ts';
import { rethrowShortage } from '../support/machine-error.ts';
import { parsed } from '../support/parse.ts';
import { messageOf, UserError } from '../support/user-error.ts';
import { makeFolder, writeWhole } from '../support/write-file.ts';
import type { ObtainOptions } from '../targets/common/supply.ts';

const STATE_FORMAT = 1;

const names = v.array(v.string());

/** The widths in which a replay fails and passes. With neither, it could not be run. */
const outcome = v.object({ fails: v.array(v.number()), passes: v.array(v.number()) });

const releaseRecord = v.object({
  revision: v.optional(v.string()),
  /** The properties that were tested to the end. Without any, the release was only compared with. */
  tested: v.union([v.literal('all'), names]),
  outcomes: v.record(v.string(), outcome),
  /** The findings whose change in this release has already been listed. */
  told: names,
});

const schema = v.object({
  format: v.literal(STATE_FORMAT),
  feed: v.string(),
  /** Releases that were too old for the first night. Absent before that night. */
  leftOut: v.optional(names),
  releases: v.record(v.string(), releaseRecord),
  /** Every finding that a night has listed. */
  seen: names,
  /** Changes that no finished night has reported yet. */
  unreported: v.array(changeSchema),
});

export type State = v.InferOutput<typeof schema>;
export type ReleaseRecord = v.InferOutput<typeof releaseRecord>;
export type Outcome = v.InferOutput<typeof outcome>;

/** Inside the store, so that one folder holds all that must outlive the night. */
export function defaultStateFile(store: string, feed: string): string {
  return join(
    store,
    'nightly',
    `${/^(mpi:)?conda$/.test(feed) ? feed.replace(':', '-') : `git-${digest(feed, 8)}`}.json`,
  );
}

export function readState(file: string, feed: string): State {
  if (!existsSync(file)) return { format: STATE_FORMAT, feed, releases: {}, seen: [], unreported: [] };
  const refuse = (reason: string, fix = 'Restore it, or move it away to start again from a first night.') =>
    new UserError(`The state ${file} cannot be used, and is left as it is: ${reason}.`, fix);
  let json: unknown;
  try {
    json = JSON.parse(decodeText(readFileSync(file)));
  } catch (error) {
    rethrowShortage(error);
    throw refuse(messageOf(error));
  }
  if (v.is(v.object({ format: v.pipe(v.number(), v.gtValue(STATE_FORMAT)) }), json))
    throw refuse(`it has format ${json.format} and this version reads ${STATE_FORMAT}`, 'Upgrade scotch-check.');
  const output = parsed(schema, json, refuse);
  if (output.feed !== feed) throw refuse(`it belongs to the feed ${output.feed}`, 'Give each feed its own --state.');
  return output;
}

/** Runs `use` under a lock, so that only one process at a time writes the state. */
export async function withStateLock<T>(
  file: string,
  { signal, onProgress }: ObtainOptions,
  use: (save: (state: State) => void) => Promise<T>,
): Promise<T> {
  makeFolder(dirname(file));
  let lost = false;
  const onWait = () => onProgress?.(`Waiting for another nightly that uses ${file}`);
  const unlock = await lock(file, { signal, onWait, onLost: () => (lost = true) }).catch((error) => {
    throw signal?.aborted ? error : unwritable(file, error);
  });
  try {
    return await use((state) => {
      if (lost) throw new UserError(`Another nightly took over ${file} while this one stood still.`, 'Run it again.');
      try {
        writeWhole(file, readableJson(state));
      } catch (error) {
        throw unwritable(file, error);
      }
    });
  } finally {
    if (!lost) await unlock();
  }
}

function unwritable(file: string, error: unknown): UserError {
  rethrowShortage(error);
  return new UserError(
    `Cannot write the state ${file}: ${messageOf(error)}`,
    'Give --state a file that you can write.',
  );
}
