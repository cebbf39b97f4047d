// How often the hint for a wrong answer names a function that the defect's mend changes. See docs/figures.md.
import { replay } from '../src/commands/replay.ts';
import { withHints } from '../src/engine/cause/hint.ts';
import { DEFAULT_TIMEOUT_SECONDS } from '../src/engine/trial.ts';
import { loadKnownDefects } from '../src/store/known-defects.ts';
import { withSubjects } from '../src/subjects/open.ts';
import suite from '../src/suite.ts';
import { outcomesOn } from '../src/targets/mends/mend-source.ts';
import { readSource } from '../src/targets/source/read-source.ts';
import { inScratch } from './support/scratch.ts';

const mends = outcomesOn((await readSource({ kind: 'default' }, {})).snapshot).map(({ mend }) => mend);
const wrong = loadKnownDefects(suite).filter(({ data }) => data.symptom === 'wrong' && !data.defect!.binding);
const ranks: (number | undefined)[] = [];

await inScratch((store) =>
  withSubjects(['default'], {}, async ({ subjects }) => {
    for (const { data } of wrong) {
      const { name } = data.defect!;
      const mended = mends.find((mend) => mend.name === name)?.edits.map((edit) => edit.function);
      const [finding] = mended ? (await replay(name, { store, targets: ['default'] }, { suite })).findings : [];
      if (finding?.symptom !== 'wrong') continue;
      const [hinted] = await withHints([finding], subjects, { suite, timeout: DEFAULT_TIMEOUT_SECONDS }, () => true);
      const named = hinted!.suspectFunctions?.map((one) => one.function);
      ranks.push(named?.findIndex((one) => mended!.includes(one)));
      console.log(`${name}: ${named?.join(', ') ?? 'no hint'}; the mend is in ${[...new Set(mended)].join(', ')}`);
    }
  }),
);

const having = (test: (rank: number) => boolean) => ranks.filter((rank) => rank !== undefined && test(rank)).length;
console.log(
  `Of ${ranks.length} wrong answers, ${having(() => true)} get a hint. It names a mended function for ${having((rank) => rank >= 0)}, and first for ${having((rank) => rank === 0)}.`,
);
