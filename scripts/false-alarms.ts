// Default runs on real releases must find nothing new. Arguments: the number of seeds, then the targets.
import { casesIn, machine, median, scotchCheck, seeds, verdict } from './support/measure.ts';

const [amount = '20', ...given] = process.argv.slice(2);

console.log(machine());
for (const target of given.length > 0 ? given : ['default', 'debian', 'conda:7.0.10', 'conda:7.0.11']) {
  const seconds: number[] = [];
  let clean = 0;
  let cases = 0;
  for (const seed of seeds(Number(amount))) {
    const started = performance.now();
    const { status, report } = await scotchCheck('--target', target, '--seed', seed);
    seconds.push((performance.now() - started) / 1000);
    cases += casesIn(report);
    const unexpected = report.findings.filter((finding) => finding.status !== 'known');
    if (status === 0 && unexpected.length === 0) clean++;
    for (const { status, property, clause, seed: token } of unexpected)
      console.log(`seed ${seed}: ${status} ${property} ${clause} ${token}`);
  }
  const most = Math.max(...seconds);
  verdict(
    clean === seconds.length,
    `${target}: ${clean} runs of ${seconds.length} found nothing new or flaky, in ${cases.toLocaleString('en-US')} cases; ` +
      `seconds a run: median ${median(seconds).toFixed(1)}, most ${most.toFixed(1)} (seed ${seconds.indexOf(most) + 1})`,
  );
}
