import { json } from 'node:stream/consumers';
import type { Start } from '../../commands/options.ts';
import { onStop } from '../../support/signals.ts';
import { count } from '../../support/words.ts';
import { errorText } from '../common/error-text.ts';
import { withSuite } from '../common/suite.ts';
import { Confinement } from './confinement.ts';
import type { Job, JobEvent } from './job.ts';
import { TOOLS } from './tools.ts';

// One call of a tool. Its events go to standard output, on lines that start with the job's mark.

const PROGRESS_MILLISECONDS = 1000;

const interruption = onStop();
const { tool: name, input, folders, store, mark } = (await json(process.stdin)) as Job & { mark: string };
const send = (event: JobEvent) =>
  new Promise((sent) => process.stdout.write(`\n${mark}${JSON.stringify(event)}\n`, sent));
const say = (message: string) => void send({ kind: 'progress', message });

let start: Start | undefined;
let step = 'starting';
// A client may give up on a call that is silent for long, as in a first build.
setInterval(() => {
  const now = start?.progress?.();
  say(
    now
      ? `${count(now.cases, 'case')}, ${now.found} found${now.shrinking ? `, shrinking ${now.shrinking}` : ''}`
      : step,
  );
}, PROGRESS_MILLISECONDS).unref();

await send(await work().catch((error): JobEvent => ({ kind: 'failed', message: errorText(error) })));
// A module may have left a timer behind.
process.exit(0);

async function work(): Promise<JobEvent> {
  const tool = TOOLS[name]!;
  const within = new Confinement(folders);
  const onProgress = (next: string) => {
    step = next;
  };
  const onStart = (started: Start) => {
    start = started;
    step = 'running';
  };
  const modules = tool.modules?.(input)?.map((file) => within.path(file));
  const output = await withSuite(modules, (suite) =>
    tool.work(input, { suite, signal: interruption, onProgress, onStart, within, store }),
  );
  return { kind: 'done', output: output as object };
}
