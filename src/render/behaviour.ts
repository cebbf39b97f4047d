import { type Behaviour, levelName, SETTINGS } from '../model/behaviour.ts';
import type { Report } from '../model/report.ts';
import { groupedBy } from '../support/grouped.ts';

/** Sentences on how each build behaves and on which ranks it ran. Targets that are alike share one. */
export function behaviourLines({ behaviours = [], results }: Pick<Report, 'behaviours' | 'results'>): string[] {
  const ranks = groupedBy(
    results.filter((result) => result.ranks),
    ({ target }) => target,
  ).map((own) => {
    const counts = [...new Set(own.flatMap((result) => result.ranks!))].sort((left, right) => left - right);
    return { target: own[0]!.target, text: `ran on ${counts.join(', ')} ${counts.join() === '1' ? 'rank' : 'ranks'}.` };
  });
  const facts = [levelText, repeatText].flatMap((textOf) =>
    behaviours.map((one) => ({ target: one.target, text: textOf(one) })),
  );
  return groupedBy(
    [...ranks, ...facts].filter(({ text }) => text),
    ({ text }) => text,
  ).map((alike) => `${alike.map(({ target }) => target).join(', ')}: ${alike[0]!.text}`);
}

function levelText({ threadLevel }: Behaviour): string {
  if (!threadLevel) return '';
  const { withThreads, withOneThread } = threadLevel;
  const alone =
    withOneThread === withThreads ? '' : `; with one thread in each rank, ${levelName(withOneThread)} is enough`;
  return `needs ${levelName(withThreads)}${alone}.`;
}

function repeatText({ repeats }: Behaviour): string {
  if (!repeats) return 'whether results repeat is not known, since the trial failed.';
  const { inProcess, acrossProcesses, needsSeed, settings } = repeats;
  const seed = needsSeed ? ' Each process starts from another seed, unless it calls SCOTCH_randomSeed.' : '';
  if (inProcess)
    return `with threads, results repeat after SCOTCH_randomReset, ${acrossProcesses ? 'and' : 'but not'} across processes.${seed}`;
  const cure =
    settings.length > 0
      ? `They repeat with ${settings.map((one) => SETTINGS[one]).join(', or ')}`
      : 'No setting made them repeat';
  return `with threads, results vary, in one process and across processes. ${cure}.${seed}`;
}
