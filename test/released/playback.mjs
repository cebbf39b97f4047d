// An adapter that knows only the requests in the folder RECORDING, and gives the replies that were recorded for them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { isDeepStrictEqual } from 'node:util';

const read = (name) => readFileSync(join(process.env.RECORDING, name), 'utf8').trim().split('\n').map(JSON.parse);
const recorded = read('adapter-requests.jsonl').flatMap(({ cases }) => cases);
const [hello, ...replies] = read('adapter-replies.jsonl');

console.log(JSON.stringify(hello));
for await (const line of createInterface({ input: process.stdin })) {
  for (const { id, calls } of JSON.parse(line).cases) {
    const reply = replies[recorded.findIndex((one) => isDeepStrictEqual(one.calls, calls))];
    console.log(JSON.stringify({ ...(reply ?? { unsupported: `not recorded: ${JSON.stringify(calls)}` }), id }));
  }
}
