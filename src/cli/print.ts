import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import picocolors from 'picocolors';
import type { Colors } from '../render/style.ts';
import { MachineError } from '../support/machine-error.ts';
import { messageOf } from '../support/user-error.ts';

/** Writes to a standard stream. Node's own stream reports no error when a file's disk is full, so it is bypassed. */
export function print(
  text: string | Uint8Array,
  stream: NodeJS.WritableStream & { fd: number } = process.stdout,
): void {
  try {
    if (stream instanceof Socket) stream.write(text);
    else writeFileSync(stream.fd, text);
  } catch (error) {
    throw new MachineError(
      `The output is cut short: ${messageOf(error)}.`,
      'Free some space where it goes, or send it elsewhere.',
    );
  }
}

/** Colour only for a terminal, unless FORCE_COLOR or NO_COLOR says otherwise. */
export function colorsFor(stream: { readonly isTTY?: boolean }): Colors {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const forced = FORCE_COLOR !== undefined && FORCE_COLOR !== '0';
  return picocolors.createColors(!NO_COLOR && (forced || (stream.isTTY === true && TERM !== 'dumb')));
}
