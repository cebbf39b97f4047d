import { readFileSync, statSync } from 'node:fs';
import { decodeText } from './decode.ts';
import { requireMemory } from './require-memory.ts';
import { messageOf } from './user-error.ts';

/** Room for the unshrunk case of a graph with millions of edges. */
const LARGEST_BYTES = 400 * 1024 ** 2;
const SMALL_BYTES = 1024 ** 2;
const MEMORY_PER_BYTE = 12;

/** Reads a stored file, and refuses one of a newer format. Callers put the file's name before an error's message. */
export function readJson(file: string, format: number): unknown {
  const text = readText(file);
  let json: { format?: unknown } | null;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new Error(`it is not valid JSON (${messageOf(error).replace(/\s+/g, ' ')})`);
  }
  if (typeof json?.format === 'number' && json.format > format)
    throw new Error(`it has format ${json.format} and this version reads format ${format}: upgrade scotch-check`);
  return json;
}

function readText(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(stats ? 'it is not a file' : 'there is no such file');
  if (stats.size > LARGEST_BYTES) throw new Error(`it is larger than ${LARGEST_BYTES / 1024 ** 2} MiB`);
  if (stats.size > SMALL_BYTES) requireMemory(MEMORY_PER_BYTE * stats.size, file);
  return decodeText(readFileSync(file));
}
