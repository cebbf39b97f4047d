import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, type BrowserContextOptions, chromium } from 'playwright-core';
import { afterAll, expect, type TestContext, test } from 'vitest';
import type { Report } from '../../src/model/report.ts';
import { htmlOf } from '../../src/render/html/page.ts';
import suite from '../../src/suite.ts';
import { cliReport, scratchFolder } from '../helpers/cli.ts';
import { optionalTool } from '../helpers/optional-tool.ts';
import { gridFinding, HOSTILE_MARKUP, hostileReport, reportOf } from './samples.ts';

const PHONE = { viewport: { width: 360, height: 740 } };

let browser: Browser | undefined;
afterAll(() => browser?.close());

/** The test fails if the page logs an error or asks for anything but itself. */
async function open(context: TestContext, report: Report, options: BrowserContextOptions = {}) {
  browser ??= await chromium.launch({ executablePath: optionalTool(context, 'chromium') });
  const file = join(scratchFolder(), 'report.html');
  writeFileSync(file, htmlOf(report, suite));
  const page = await browser.newPage({ ...options, offline: true });
  const { href } = pathToFileURL(file);
  const problems: string[] = [];
  page.on('console', (message) => problems.push(message.text()));
  page.on('pageerror', ({ message }) => problems.push(message));
  page.on('request', (request) => request.url() === href || problems.push(request.url()));
  context.onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await page.goto(href);
  return page;
}

const UNFOLD = "for (const one of document.querySelectorAll('details')) one.open = true";
const OVERFLOW = 'document.documentElement.scrollWidth - innerWidth';

test('on a phone, the filter and the table lead to a real defect, and nothing overflows', async (context) => {
  const only = ['coloring/valid', 'mesh/*', 'graph/*'].flatMap((glob) => ['--only', glob]);
  const { report } = await cliReport([...only, '--runs', '1', '--seed', '1', '--jobs', '1']);
  const page = await open(context, report, PHONE);
  await page.getByRole('searchbox').fill('graphColor');
  expect(await page.locator('.matrix a:visible').allTextContents()).toEqual(['color-same-round']);
  await page.locator('.matrix a:visible').click();
  const card = page.locator('.finding:visible');
  expect(await card.locator('svg').isVisible()).toBe(true);
  expect(await card.locator('.value').allTextContents()).toEqual(['color 0', 'color 0']);
  expect(await card.locator('.command').innerText()).toMatch(/^scotch-check replay col-/);
  expect(await card.locator('.source').textContent()).toContain('SCOTCH_graphColor(');
  await page.getByRole('searchbox').fill('');
  await page.evaluate(UNFOLD);
  expect(await page.locator('.finding:visible').count()).toBe(report.findings.length);
  expect(await page.evaluate(OVERFLOW)).toBe(0);
});

test('the menus filter by target, routine, exposure and release', async (context) => {
  const defect = { name: 'old', summary: '', trigger: '', releases: { failing: ['6.1.0'] } };
  const other = {
    seed: 'b',
    status: 'known',
    routine: 'SCOTCH_graphStat',
    exposure: 'manual',
    targets: ['7.0.11/32'],
    defect,
  } as const;
  const page = await open(context, reportOf([gridFinding(2, { exposure: 'ordinary' }), gridFinding(2, other)]));
  const choices = [
    ['target', '7.0.3/32', 'new-col-2'],
    ['routine', 'SCOTCH_graphStat', 'known-b'],
    ['exposure', 'ordinary', 'new-col-2'],
    ['release', '6.1.0', 'known-b'],
    ['release', '7.0.3', 'new-col-2'],
  ] as const;
  for (const [name, choice, id] of choices) {
    await page.getByLabel(`Filter by ${name}`).selectOption(choice);
    expect(await page.locator('.finding:visible').getAttribute('id')).toBe(id);
    expect(await page.locator('output').innerText()).toBe('1 of 2');
    await page.getByLabel(`Filter by ${name}`).selectOption('');
  }
});

test('graphs of 0, 121 and 10,000 vertices are drawn, with the fault marked, without scripts', async (context) => {
  const findings = [0, 11, 100].map((side) => gridFinding(side));
  const page = await open(context, reportOf(findings), { ...PHONE, javaScriptEnabled: false });
  expect(await page.locator('#new-col-0 figure').innerText()).toContain('no vertex');
  expect(await page.locator('#new-col-100 figure').innerText()).toContain('260 of 10,000 vertices');
  for (const [side, drawn] of Object.entries({ 11: 121, 100: 260 })) {
    const svg = page.locator(`#new-col-${side} svg`);
    const places = await svg.locator('.vertex').evaluateAll((all) => all.map((one) => one.getAttribute('transform')));
    expect(new Set(places).size).toBe(drawn);
    expect(await svg.locator('.vertex:has(.fault) title').allTextContents()).toEqual(['0: color 2', '1: color 2']);
    expect(await svg.locator('path.fault').count()).toBe(1);
  }
});

test('hostile text stays text', async (context) => {
  const page = await open(context, hostileReport(), PHONE);
  await page.evaluate(UNFOLD);
  expect(await page.locator('img').count()).toBe(0);
  expect(await page.title()).toContain('1 new finding');
  expect(await page.locator('#new h4:text("Scotch printed") + pre').innerText()).toContain(HOSTILE_MARKUP);
  expect(await page.evaluate(OVERFLOW)).toBe(0);
});

test('it follows the colour scheme', async (context) => {
  const page = await open(context, reportOf([gridFinding(2)]));
  const brightness = async (part: string) =>
    Number((await page.evaluate<string>(`getComputedStyle(document.body).${part}`)).match(/\d+/)![0]);
  expect((await brightness('backgroundColor')) - (await brightness('color'))).toBeGreaterThan(180);
  await page.emulateMedia({ colorScheme: 'dark' });
  expect((await brightness('color')) - (await brightness('backgroundColor'))).toBeGreaterThan(180);
});
