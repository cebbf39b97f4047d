import { unifiedDiff } from '../../support/unified-diff.ts';
import { wrapped } from '../../support/wrap.ts';
import type { Snapshot } from '../common/snapshot.ts';
import { type Outcome, withMends } from './apply.ts';
import type { Mend } from './format.ts';

const MESSAGE_WIDTH = 72;

/** For `git apply` or `patch -p1`, at the top of the tree. */
export function diffOf(source: Snapshot, outcomes: readonly Outcome[]): Buffer {
  return diffBetween(source, withMends(source, outcomes));
}

/** For `git am`. A mend whose edits all came with earlier ones has no commit of its own. */
export function seriesOf(source: Snapshot, outcomes: readonly Outcome[]): Buffer {
  const stages = outcomes.map((_, at) => withMends(source, outcomes.slice(0, at + 1)));
  const commits = outcomes
    .map(({ mend }, at) => ({ mend, diff: diffBetween(stages[at - 1] ?? source, stages[at]!) }))
    .filter(({ diff }) => diff.length > 0);
  return Buffer.concat(
    commits.flatMap(({ mend, diff }, at) => [Buffer.from(messageOf(mend, `${at + 1}/${commits.length}`)), diff]),
  );
}

function diffBetween(before: Snapshot, after: Snapshot): Buffer {
  const diffs = [...before.files]
    .filter(([file, content]) => content !== after.files.get(file))
    .map(([file, content]) =>
      unifiedDiff(`src/${file}`, content.toString('latin1'), after.files.get(file)!.toString('latin1')),
    );
  return Buffer.from(diffs.join(''), 'latin1');
}

function messageOf({ name, subject, why }: Mend, number: string): string {
  return [
    // git knows the start of a commit by this date.
    `From ${'0'.repeat(40)} Mon Sep 17 00:00:00 2001`,
    'From: scotch-check <scotch-check@localhost>',
    `Subject: [PATCH ${number}] ${subject}`,
    'Content-Type: text/plain; charset=UTF-8',
    '',
    ...wrapped(why, MESSAGE_WIDTH),
    '',
    `Reproduce with: scotch-check replay ${name}`,
    '---',
    '',
  ].join('\n');
}
