import { closeSync, fstatSync, ftruncateSync, readSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';

/** An open file that the supervisor and a worker share. */
export class ScratchFile {
  readonly descriptor: number;

  constructor(descriptor: number) {
    this.descriptor = descriptor;
  }

  /** Replaces its contents with a value. */
  put(value: unknown): void {
    this.resize(0);
    writeFileSync(this.descriptor, serialize(value));
  }

  take(): unknown {
    return deserialize(this.read(Number.POSITIVE_INFINITY));
  }

  resize(bytes: number): void {
    ftruncateSync(this.descriptor, bytes);
  }

  /** Its first bytes, in memory of their own. */
  read(limit: number): Buffer {
    const bytes = Buffer.alloc(Math.min(limit, fstatSync(this.descriptor).size));
    readSync(this.descriptor, bytes, 0, bytes.length, 0);
    return bytes;
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
