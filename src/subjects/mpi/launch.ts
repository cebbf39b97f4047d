import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface, type Interface } from 'node:readline';
import { limitsInForce, MIB } from '../../support/limits.ts';
import { MachineError, rethrowShortage, shortageNamedIn } from '../../support/machine-error.ts';
import { startTethered } from '../../support/tethered.ts';
import { UserError } from '../../support/user-error.ts';
import type { LibraryFiles, ParallelFiles } from '../../targets/common/supply.ts';
import type { LibraryFacts } from '../library/ffi/library.ts';
import type { Crew } from './crew.ts';
import type { RankConfig, Start } from './protocol.ts';

const START_SECONDS = 120;
const OUTPUT_CHARACTERS = 16_384;
/** For shared memory. Open MPI takes about half of this. */
const ROOM_MIB = { job: 48, rank: 8 };

export interface Rank {
  /** 0 on another machine. */
  readonly pid: number;
  readonly socket: Socket;
  readonly lines: Interface;
}

/** The launcher of one job, and the ranks that have reported to it. */
export class Launcher {
  readonly crew: Crew;
  readonly ranks: Rank[] = [];
  /** What the launcher and the ranks have printed. */
  output = '';
  facts: LibraryFacts | undefined;
  libraries: readonly LibraryFiles[] = [];
  /** The launcher's exit status. */
  exited: Promise<number | undefined> = Promise.resolve(undefined);
  readonly #sockets = new Set<Socket>();
  readonly #server = createServer({ noDelay: true });
  #end = () => {};
  #ended = false;

  constructor(crew: Crew) {
    this.crew = crew;
  }

  async start(
    { library: files, preload, mpi, launcher, env }: ParallelFiles,
    count: number,
    start: Start,
  ): Promise<void> {
    const library = { ...files, preload: [...files.preload, ...preload] };
    this.libraries = [library];
    if (env) requireRoom(count);
    const host = process.env.SCOTCH_CHECK_MPI_HOST || '127.0.0.1';
    await once(this.#server.listen(0, host), 'listening').catch((error) => {
      rethrowShortage(error);
      throw new UserError(
        `Cannot listen on ${host}: ${error.message}`,
        'Set SCOTCH_CHECK_MPI_HOST to an address of this machine, or unset it.',
      );
    });
    if (this.#ended) return void this.#server.close();
    const config: RankConfig = {
      host,
      port: (this.#server.address() as AddressInfo).port,
      token: randomBytes(16).toString('hex'),
      library,
      mpi,
      ...start,
    };
    const folder = mkdtempSync(join(tmpdir(), 'scotch-check-mpi-'));
    const command = [...launcher, '-n', String(count), ...this.crew.command(config)];
    const { child, end } = startTethered(command, env ? { ...env, ...placesIn(folder) } : {}, folder);
    this.#end = end;
    this.exited = child
      .then(({ exitCode }) => exitCode)
      .finally(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (chunk: string) => {
        if (this.output.length < OUTPUT_CHARACTERS) this.output += chunk;
      });
    const trouble = await this.#gather(count, config.token);
    this.#server.close();
    if (!trouble || this.#ended) return;
    this.end();
    const shortage = shortageNamedIn(this.output, launcher[0]!);
    if (shortage) throw shortage;
    throw new UserError(
      [
        `${launcher[0]} did not start ${count === 1 ? 'a rank' : `${count} ranks`}: ${trouble}.`,
        ...linesOf(this.output),
      ].join('\n  '),
      [
        `MPI fails in many ways when a limit is too low. Those in force are ${limitsInForce()}.`,
        `If this is not the launcher of the MPI at ${mpi}, name that in SCOTCH_CHECK_MPIRUN, or put it first on PATH.`,
      ].join('\n'),
    );
  }

  /** What the ranks printed, without the launcher's own report of a crash, which follows a line of - or =. */
  messages(): string[] {
    return linesOf(this.output.split(/^[-=]{20,}$/m)[0]!);
  }

  end(): void {
    this.#ended = true;
    this.#server.close();
    for (const socket of this.#sockets) socket.destroy();
    this.#end();
  }

  /** Waits for all ranks to connect. Gives what went wrong, if anything did. */
  #gather(count: number, token: string): Promise<string | undefined> {
    let timer: NodeJS.Timeout;
    return new Promise<string | undefined>((resolve) => {
      timer = setTimeout(() => resolve(`they did not all report within ${START_SECONDS} s`), 1000 * START_SECONDS);
      void this.exited.then((status) => resolve(`it ended${status === undefined ? '' : ` with status ${status}`}`));
      this.#server.on('connection', (socket) => {
        this.#sockets.add(socket.on('error', () => undefined));
        const lines = createInterface({ input: socket }).on('error', () => undefined);
        const said: string[] = [];
        const onLine = (line: string) => {
          said.push(line);
          if (!said[0]!.includes(token)) return socket.destroy();
          const ready = this.crew.ready(said);
          if (!ready) return;
          lines.off('line', onLine);
          const { rank, ranks, pid, facts } = ready;
          if (ranks !== count)
            return resolve(
              `each process sees a job of ${ranks}, so the launcher belongs to another MPI than the library does`,
            );
          this.facts = facts;
          this.ranks[rank] = { pid: socket.remoteAddress === socket.localAddress ? pid : 0, socket, lines };
          if (Object.keys(this.ranks).length === count) resolve(undefined);
        };
        lines.on('line', onLine);
      });
    }).finally(() => clearTimeout(timer));
  }
}

/** A killed job cannot remove its shared memory and session files, so they go in a folder that we remove. */
function placesIn(folder: string): Record<string, string> {
  return { TMPDIR: folder, OMPI_MCA_btl_vader_backing_directory: folder, OMPI_MCA_btl_sm_backing_directory: folder };
}

/** Without room, a launcher fails or stalls without saying why, and a rank may die of SIGBUS. */
function requireRoom(ranks: number): void {
  const { bavail, bsize, blocks } = statfsSync(tmpdir());
  const free = Math.floor((bavail * bsize) / MIB);
  const needed = ROOM_MIB.job + ROOM_MIB.rank * ranks;
  // A file system without a size has no blocks.
  if (blocks === 0 || free >= needed) return;
  throw new MachineError(
    `scotch-check ran out of disk space: an MPI job needs ${needed} MiB in ${tmpdir()}, which has ${free} MiB.`,
    'Free some space there, or point TMPDIR at another folder.',
  );
}

function linesOf(output: string): string[] {
  return output
    .split('\n')
    .filter((line) => /\w/.test(line))
    .slice(0, 20);
}
