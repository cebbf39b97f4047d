import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { type Frame, plainName, unnamedFrame } from '../../../model/death.ts';
import { addressesIn } from '../../../targets/common/elf.ts';

/** An instruction of a library: its distance from an exported symbol, or without one from the library's start. */
export interface Place {
  readonly module: string;
  readonly symbol?: string | undefined;
  readonly offset: number;
}

const modules = new Map<string, Names>();

/** The frames at a place: several, where calls were inlined. */
export function framesAt({ module, symbol, offset }: Place): Promise<Frame[]> {
  if (!modules.has(module)) modules.set(module, new Names(module));
  return modules.get(module)!.at(symbol || undefined, offset);
}

/** Names the instructions of one library. One `addr2line` stays open, since each start reads all debug information. */
class Names {
  readonly #module: string;
  readonly #exported: ReadonlyMap<string, number>;
  readonly #known = new Map<number, Promise<Frame[]>>();
  readonly #waiting: ((lines: readonly string[]) => void)[] = [];
  #pipes: { readonly input: Socket; readonly output: Socket } | undefined;

  constructor(module: string) {
    this.#module = module;
    this.#exported = addressesIn(module);
    const child = spawn('addr2line', ['-a', '-f', '-i', '-s', '-e', module], {
      stdio: ['pipe', 'pipe', 'ignore'],
      // The terminal's Ctrl-C must not end it before the run. It ends with its input.
      detached: true,
    });
    // Without binutils, only exported functions have names.
    child.on('error', () => this.#end()).unref();
    if (!child.stdout) return;
    const output = (child.stdout as Socket).unref();
    this.#pipes = { input: (child.stdin as Socket).on('error', () => undefined).unref(), output };
    let lines: string[] = [];
    createInterface({ input: output })
      .on('close', () => this.#end())
      .on('line', (line) => {
        if (/^0x0+$/.test(line)) this.#waiting.shift()?.(lines);
        if (line.startsWith('0x')) lines = [];
        else lines.push(line);
        if (this.#waiting.length === 0) output.unref();
      });
  }

  at(symbol: string | undefined, offset: number): Promise<Frame[]> {
    const address = offset + (this.#exported.get(symbol ?? '') ?? 0);
    if (!this.#known.has(address)) this.#known.set(address, this.#lookUp(symbol, address));
    return this.#known.get(address)!;
  }

  async #lookUp(symbol: string | undefined, address: number): Promise<Frame[]> {
    const lines = await this.#ask(address);
    const located = [...lines.join('\n').matchAll(/^(\w[\w.]*)\n(.+):([1-9]\d*)/gm)];
    if (located.length > 0)
      return located.map(([, name, file, line]) => ({ function: plainName(name!), file, line: Number(line) }));
    // In a stripped library, addr2line gives a static function the name of the exported one before it.
    const [nearest = '??'] = lines;
    const name = symbol ?? (nearest === '??' || this.#exported.has(nearest) ? undefined : nearest);
    return [
      name
        ? { function: plainName(name), address: `0x${address.toString(16)}` }
        : unnamedFrame(basename(this.#module), address),
    ];
  }

  /** The address 0 follows each question, so that its answer marks the end of the one before. */
  #ask(address: number): Promise<readonly string[]> {
    const pipes = this.#pipes;
    if (!pipes) return Promise.resolve([]);
    pipes.output.ref();
    pipes.input.write(`${address.toString(16)}\n0\n`);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  #end(): void {
    this.#pipes = undefined;
    for (const resolve of this.#waiting.splice(0)) resolve([]);
  }
}
