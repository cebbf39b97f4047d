import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Decision } from '../model/decision.ts';
import { hasReplay } from '../model/finding.ts';
import { type Decided, LONGEST_REASON, writeDecision } from '../store/decisions.ts';
import { loadKnownDefects } from '../store/known-defects.ts';
import { locate } from '../store/locate.ts';
import { isLoss, readReplay, readWholeStore, type StoredReplay } from '../store/read.ts';
import { storeIfAbsent } from '../store/write.ts';
import { decodeText } from '../support/decode.ts';
import { UserError } from '../support/user-error.ts';
import { figure, some } from '../support/words.ts';
import { requireWritable, writeWhole } from '../support/write-file.ts';
import type { Context, ReplayOptions } from './options.ts';
import { replay } from './replay.ts';

/** What `accept` or `pin` has stored. */
export interface Taken {
  readonly about: Decided;
  readonly decision: Decision;
  readonly replaced: Decision | undefined;
  readonly file: string;
  /** The replay that the decision rests on. */
  readonly replay: StoredReplay;
}

/** Makes the cause of a finding known in this store, wherever its replay fails. */
export async function accept(
  argument: string,
  options: ReplayOptions & { readonly reason: string },
  context: Context,
): Promise<Taken> {
  const reason = options.reason.trim();
  if (reason === '' || reason.length > LONGEST_REASON)
    throw new UserError(
      reason === '' ? 'The reason is empty.' : `The reason has more than ${figure(LONGEST_REASON)} characters.`,
      'Say in a line why it may stay, such as where it was reported.',
    );
  return decide(argument, { accepted: { reason } }, options, context);
}

/** Says that a finding or a known defect is fixed, so that a run in which its replay fails has a new finding. */
export function pin(argument: string, options: ReplayOptions, context: Context): Promise<Taken> {
  return decide(argument, { pinned: true }, options, context);
}

async function decide(argument: string, decision: Decision, options: ReplayOptions, context: Context): Promise<Taken> {
  const { store } = options;
  requireWritable(store, 'folder', '--store');
  const given = await replayNamed(argument, options, context);
  requireDecidable(given, decision);
  const { defect, seed } = given.data;
  const replay = defect ? given : inStore(given, store, context);
  const about = defect ? { defect: defect.name } : { seed };
  return { about, decision, replay, replaced: replay.decision, file: writeDecision(store, about, decision) };
}

async function replayNamed(argument: string, options: ReplayOptions, context: Context): Promise<StoredReplay> {
  const defects = loadKnownDefects(context.suite, options.store);
  const located = locate(argument, options.store, context.suite, defects);
  if (located.kind === 'token') return regenerated(located.text, options, context);
  if (located.kind === 'stored' && !/^\d+$/.test(argument.trim())) {
    const [one] = located.replays as [StoredReplay];
    // The file may be a known defect's record or a copy of it, and then the decision is on that defect.
    return defects.find(({ data }) => data.seed === one.data.seed) ?? one;
  }
  const seeds = located.kind === 'stored' ? located.replays.map(({ data }) => data.seed) : [];
  throw new UserError(
    `${argument} is the seed of a run, and a decision is on one finding.`,
    seeds.length > 0 ? `That run stored ${some(seeds, 8, ', ')}.` : 'Give the seed that is printed with the finding.',
  );
}

/** A seed from another machine's log has no file here, so its case is found and shrunk again. */
async function regenerated(seed: string, options: ReplayOptions, context: Context): Promise<StoredReplay> {
  const { findings, targets } = await replay(seed, options, context);
  const finding = findings.find((one) => one.seed === seed && !one.defect && hasReplay(one));
  if (!finding)
    throw new UserError(
      `${options.store} has no replay of ${seed}, and its case shows no new failure on ${targets.map(({ id }) => id).join(', ')}.`,
      'Give the --store that holds its replay, the replay file, or a --target on which it fails.',
    );
  const file = storeIfAbsent(finding, options.store, context.suite, undefined);
  return readReplay(file, context.suite) as StoredReplay;
}

function requireDecidable(replay: StoredReplay, { accepted }: Decision): void {
  const { seed, shrunk, intermittent, defect } = replay.data;
  if (isLoss(replay))
    throw new UserError(
      `${seed} is a loss against a baseline, which cannot be accepted or pinned.`,
      `"compare" judges it again while ${replay.file} is there. To allow it, delete that file and raise --quality-loss or --time-loss.`,
    );
  if (defect) return;
  if (intermittent && (accepted || !intermittent.tries))
    throw new UserError(
      accepted
        ? `${seed} is intermittent, so nothing could tell it from another rare failure of its routine.`
        : `${seed} is too rare for its replay to show that it is back.`,
      accepted ? 'Leave its property out with --only until it is fixed.' : 'A search with --time may meet it again.',
    );
  if (accepted && !shrunk)
    throw new UserError(
      `${seed} is not shrunk yet, so its cause cannot be told from others.`,
      'Run again with the same --store and --target, which finishes the shrink, and then accept it.',
    );
}

/** A replay from elsewhere is copied, since every run must be able to try it. */
function inStore(given: StoredReplay, store: string, { suite }: Context): StoredReplay {
  const { replays, unreadable } = readWholeStore(store, suite);
  const there = replays.find(({ data }) => data.seed === given.data.seed);
  if (there) return there;
  const file = join(store, `${given.data.seed}.json`);
  const damaged = unreadable.find((one) => resolve(one.file) === resolve(file));
  if (damaged) throw new UserError(`${file} is in the way: ${damaged.reason}.`, 'Move it away.');
  writeWhole(file, decodeText(readFileSync(given.file)));
  return { ...given, file };
}
