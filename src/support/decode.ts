import iconv from 'iconv-lite';

const PIECE_BYTES = 64 * 1024;

/** The text of a user's file. Editors and Windows shells add a byte order mark, or save as UTF-16. */
export function decodeText(bytes: Buffer): string {
  return [...decodeInPieces(bytes)].join('');
}

/** The same text piece by piece, since a graph file can be longer than the longest string. */
export function* decodeInPieces(bytes: Buffer): Generator<string> {
  // This decoder recognises UTF-16 of either byte order, reads all else as UTF-8, and drops a byte order mark.
  // @ts-expect-error The types list fewer default encodings than the library takes, so its version is pinned.
  const decoder = iconv.getDecoder('utf-16', { defaultEncoding: 'utf-8' });
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield decoder.write(bytes.subarray(at, at + PIECE_BYTES));
  yield decoder.end() ?? '';
}
