import { callsOfRank } from '../../model/distribution.ts';
import type { RankCase, RankConfig, RankEvent, Ready } from './protocol.ts';
import { rankCommand } from './rank-command.ts';

/** What runs on the ranks of a job, and how to talk to it: our own rank, or a binding's adapter. */
export interface Crew {
  command(config: RankConfig): string[];
  /** Given the lines that a rank has sent, of which the first holds the job's token. Undefined until it is ready. */
  ready(lines: readonly string[]): Ready | undefined;
  /** The line that starts a rank on a case, and what to make of each line that comes back. */
  begin(asked: RankCase, rank: number): { readonly request: string; read(line: string): RankEvent | undefined };
}

export const OWN_RANKS: Crew = {
  command: rankCommand,
  ready: ([line]) => JSON.parse(line!) as Ready,
  begin: ({ program, watched }, rank) => ({
    request: `${JSON.stringify({ program: callsOfRank(program, rank), watched } satisfies RankCase)}\n`,
    // A rank that dies may leave half a line.
    read: (line) => (line.endsWith('}}') || /^\{"kind":"calling".*\}$/.test(line) ? JSON.parse(line) : undefined),
  }),
};
