import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { parseSeedToken, type SeedToken } from '../model/seed-token.ts';
import type { Suite } from '../property/suite.ts';
import { UserError } from '../support/user-error.ts';
import { some } from '../support/words.ts';
import { loadKnownDefects } from './known-defects.ts';
import { readReplay, readWholeStore, type StoredReplay, type Unreadable } from './read.ts';

export type Located =
  | { readonly kind: 'stored'; readonly replays: readonly StoredReplay[]; readonly unreadable: readonly Unreadable[] }
  | { readonly kind: 'token'; readonly text: string; readonly token: SeedToken }
  | { readonly kind: 'run'; readonly seed: number; readonly unreadable: readonly Unreadable[] };

/** What the argument of `replay` names: a file, a run, a finding's seed or a prefix of it, or a known defect. */
export function locate(
  argument: string,
  folder: string,
  suite: Suite,
  defects = loadKnownDefects(suite, folder),
): Located {
  const wanted = argument.trim();
  if (/\/|\.json$/.test(wanted)) return { kind: 'stored', replays: [openFile(argument, suite)], unreadable: [] };
  const { replays, unreadable } = readWholeStore(folder, suite);
  if (/^\d+$/.test(wanted) && Number.isSafeInteger(Number(wanted))) {
    const ofRun = replays.filter(({ data }) => data.runSeed === Number(wanted));
    return ofRun.length > 0
      ? { kind: 'stored', replays: ofRun, unreadable }
      : { kind: 'run', seed: Number(wanted), unreadable };
  }
  const all = [...defects, ...replays];
  const names = ({ data }: StoredReplay) => [data.seed, ...(data.defect ? [data.defect.name] : [])];
  const exact = all.find((replay) => names(replay).includes(wanted));
  if (exact) return { kind: 'stored', replays: [exact], unreadable: [] };
  if (wanted !== '' && existsSync(argument))
    return { kind: 'stored', replays: [openFile(argument, suite)], unreadable: [] };

  const begun = wanted === '' ? [] : all.filter((replay) => names(replay).some((name) => name.startsWith(wanted)));
  // A damaged file's name still matches, so that a prefix of it never selects another finding.
  const damaged = unreadable.filter(({ file }) => wanted !== '' && basename(file).startsWith(wanted));
  const seedOf = ({ file }: Unreadable) => basename(file).replace(/(\.\d+)?\.json$/, '');
  const seeds = [...new Set([...begun.map(({ data }) => data.seed), ...damaged.map(seedOf)])];
  const token = parseSeedToken(wanted);
  // A whole seed is a prefix of the seeds that were set aside from it, but must not select them.
  if (token?.draw && seeds.every((seed) => seed.startsWith(`${wanted}-`)))
    return { kind: 'token', text: wanted, token };
  const named = damaged.find((entry) => seedOf(entry) === wanted || (seeds.length === 1 && begun.length === 0));
  if (named) throw unusable(named);
  if (seeds.length === 1) return { kind: 'stored', replays: begun.slice(0, 1), unreadable: [] };
  if (seeds.length > 1) {
    throw new UserError(
      `${JSON.stringify(wanted)} begins ${seeds.length} seeds: ${some(seeds, 8, ', ')}.`,
      'Give more of the seed.',
    );
  }
  throw new UserError(
    `No replay in ${folder} and no known defect matches ${JSON.stringify(wanted)}, and this version cannot regenerate a case from it.`,
    'Give the whole seed as it was printed, the replay file, or the --store that holds it.',
  );
}

function openFile(file: string, suite: Suite): StoredReplay {
  if (!existsSync(file))
    throw new UserError(`There is no file ${file}.`, "Give the path of a replay, or a finding's seed.");
  const replay = readReplay(file, suite);
  if ('reason' in replay) throw unusable(replay);
  return replay;
}

function unusable({ file, reason, isForeign }: Unreadable): UserError {
  return new UserError(
    `${file} cannot be replayed: ${reason}.`,
    isForeign
      ? 'Add --properties FILE, with the module that exports that property.'
      : 'It was left as it is. Restore it, or move it away and give the whole seed to regenerate the case.',
  );
}
