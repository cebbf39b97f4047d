// The speed figures of docs/figures.md. Arguments choose among the measures; without any, all are taken.
import { Argument, Command } from 'commander';
import { againstBareLoop } from './speed/bare-loop.ts';
import { againstHypothesis, throughBinding } from './speed/colorings.ts';
import { twoJobs } from './speed/jobs.ts';
import { firstFinding, storedReplay } from './speed/latency.ts';
import { workerMemory } from './speed/memory.ts';
import { machine } from './support/measure.ts';

const MEASURES = {
  c: againstBareLoop,
  hypothesis: againstHypothesis,
  binding: throughBinding,
  jobs: twoJobs,
  finding: firstFinding,
  replay: storedReplay,
  memory: workerMemory,
};

const { args } = new Command('speed').addArgument(new Argument('[measure...]').choices(Object.keys(MEASURES))).parse();
console.log(machine());
for (const [name, measure] of Object.entries(MEASURES)) if (args.length === 0 || args.includes(name)) await measure();
