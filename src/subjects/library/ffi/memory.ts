import type { Damage, Value } from '../../../model/observation.ts';
import type { RoutineName } from '../../../model/routines/index.ts';
import type { Block } from './arena.ts';

interface Buffer {
  readonly name: string;
  readonly block: Block;
  /** For an input, what it must still hold. */
  contents: readonly number[] | undefined;
  damaged: boolean;
}

/** An output that is read each time, since later calls may write to an array that an earlier one was given. */
class Followed {
  readonly name: string;
  readonly #block: Block;
  readonly #shape: 'array' | 'number';

  constructor(name: string, block: Block, shape: 'array' | 'number') {
    this.name = name;
    this.#block = block;
    this.#shape = shape;
  }

  read(): Value {
    return this.#shape === 'array' ? this.#block.read() : this.#block.get(0);
  }
}

/** The named memory of one running program: its objects, its outputs, and the guarded buffers behind them. */
export class Memory {
  readonly objects = new Map<string, number>();
  readonly #outputs: Record<string, Value | Followed> = {};
  readonly #followed: Followed[] = [];
  readonly #buffers: Buffer[] = [];

  /** Gives the block's address. */
  guard(name: string, block: Block, contents?: readonly number[]): number {
    this.#buffers.push({ name, block, contents, damaged: false });
    return block.address;
  }

  set(name: string, value: Value): void {
    this.#outputs[name] = value;
  }

  follow(name: string, block: Block, shape: 'array' | 'number'): void {
    const output = new Followed(name, block, shape);
    this.#outputs[name] = output;
    this.#followed.push(output);
  }

  get(name: string): Value | undefined {
    const value = Object.hasOwn(this.#outputs, name) ? this.#outputs[name] : undefined;
    return value instanceof Followed ? value.read() : value;
  }

  /** Reads the outputs for the last time. */
  settle(): Record<string, Value> {
    const outputs = this.#outputs;
    for (const output of this.#followed) if (outputs[output.name] === output) outputs[output.name] = output.read();
    return outputs as Record<string, Value>;
  }

  /** Of the latest buffer of this name. */
  addressOf(name: string): number | undefined {
    return this.#buffers.findLast((buffer) => buffer.name === name)?.block.address;
  }

  /** Such as `starts+1`, for an address in one of our buffers; empty for any other. */
  placeOf(address: number): string {
    for (const { name, block } of this.#buffers) {
      const cell = block.cellAt(address);
      if (cell !== undefined) return cell === 0 ? name : `${name}+${cell}`;
    }
    return '';
  }

  acceptInputsAsTheyAre(): void {
    for (const buffer of this.#buffers) buffer.contents &&= buffer.block.read();
  }

  /** Adds the writes that `routine` had no right to make. A damaged buffer is reported once. */
  inspect(routine: RoutineName, damage: Damage[]): void {
    for (const buffer of this.#buffers) {
      const { name, block, contents } = buffer;
      const overrun = block.firstOverrun();
      const cell = overrun ?? (contents && block.firstDifference(contents));
      if (cell === undefined || buffer.damaged) continue;
      const kind = overrun === undefined ? 'changed-input' : 'overrun';
      damage.push({ kind, routine, buffer: name, cell, length: block.length, value: block.get(cell) });
      buffer.damaged = true;
    }
  }
}
