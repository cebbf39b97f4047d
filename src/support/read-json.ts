import { readFileSync, statSync } from 'node:fs';
import { requireMemory } from './require-memory.ts';
import { messageOf } from './user-error.ts';

/** Room for the unshrunk case of a graph with millions of edges. */
const LARGEST_BYTES = 400 * 1024 ** 2;
const SMALL_BYTES = 1024 ** 2;
const MEMORY_PER_BYTE = 12;

/** A stored file, unless its format is newer than `format`. An error's message goes on from the file's name. */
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

/** Editors and Windows shells add a byte order mark, or save as UTF-16. */
function readText(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(stats ? 'it is not a file' : 'there is no such file');
  if (stats.size > LARGEST_BYTES) throw new Error(`it is larger than ${LARGEST_BYTES / 1024 ** 2} MiB`);
  if (stats.size > SMALL_BYTES) requireMemory(MEMORY_PER_BYTE * stats.size, file);
  const bytes = readFileSync(file);
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}
