import { callsOfRank } from '../../model/distribution.ts';
import { parsed } from '../../support/parse.ts';
import { UserError } from '../../support/user-error.ts';
import type { Launch } from '../../targets/common/supply.ts';
import type { Crew } from '../mpi/crew.ts';
import { withVariables } from '../mpi/rank-command.ts';
import { fromWire } from './from-wire.ts';
import { parseLine } from './lines.ts';
import { type Hello, helloSchema, replySchema, requestLine } from './protocol.ts';
import { toWire, type Wired } from './to-wire.ts';

// A launcher gives standard input to one rank at most. So each adapter gets a connection of its own in its place.
const CONNECT = 'exec 3<>"/dev/tcp/$1/$2" && echo "$3 $$" >&3 && shift 3 && ulimit -c 0 && exec "$@" <&3 >&3 3>&-';

/** An adapter on each rank. It speaks the usual protocol, and is sent the calls of its own rank. */
export function adapterRanks({ command, env }: Launch, hello: Hello, label: string): Crew {
  const invalid = (what: string) => new UserError(`The adapter of ${label} ${what}.`, 'See docs/adapters.md.');
  return {
    command: ({ host, port, token }) =>
      withVariables(env, ['bash', '-c', CONNECT, 'bash', host, String(port), token, ...command]),
    ready(lines) {
      const last = parseLine(lines.at(-1)!, 'hello');
      if (last.kind !== 'message') return undefined;
      const { rank = 0, ranks = 1 } = parsed(helloSchema, last.message, (issue) =>
        invalid(`sent a wrong hello (${issue})`),
      );
      return { rank, ranks, pid: Number(lines[0]!.split(' ')[1]) };
    },
    begin({ program }, rank) {
      const wired = toWire(callsOfRank(program, rank), hello) as Wired;
      return {
        request: requestLine({ cases: [{ id: 0, ...wired.sent }] }),
        read(line) {
          const found = parseLine(line, 'reply');
          if (found.kind !== 'message') return undefined;
          const reply = parsed(replySchema, found.message, (issue) => invalid(`sent a wrong reply (${issue})`));
          return { kind: 'done', observation: fromWire(wired, reply, invalid) };
        },
      };
    },
  };
}
