// Opens every kind of page in Firefox, light and dark, on a laptop and on a phone. It fails on a script's error, on
// anything serious that axe-core finds, on a control that Tab does not reach, on a page wider than the window, and on
// any request.
// Usage: node check.js FOLDER. It leaves a screenshot beside each page of the folder.
/* eslint-env node */
'use strict';

const fs = require('node:fs');
const path = require('node:path');
const {pathToFileURL} = require('node:url');
const axe = require('axe-core');
const puppeteer = require('puppeteer-core');

const schemes = {
  dark: 0,
  light: 1
};
const widths = [1200, 390];

/** Runs in the page. */
async function unfold() {
  for (const table of document.querySelectorAll('.data')) {
    const failed = table.querySelector('.row:has(.bad) .opener') || table.querySelector('.opener');
    if (failed?.getAttribute('aria-expanded') === 'false') failed.click();
  }
  document.querySelector('details')?.setAttribute('open', '');
  await new Promise(requestAnimationFrame);
}

/** Runs in the page. */
async function seriousViolations() {
  const {violations} = await window.axe.run({resultTypes: ['violations']});
  return violations.filter(({impact}) => impact === 'serious' || impact === 'critical')
      .map(({help, nodes}) => `${help}: ${nodes[0].target}`);
}

async function controlsThatTabMisses(page) {
  const count = await page.evaluate(() => {
    const controls = document.querySelectorAll('a, button, input, select, textarea, summary, [tabindex]');
    window.missed = new Set([...controls].filter((control) => control.checkVisibility() && !control.disabled));
    document.addEventListener('focusin', ({target}) => window.missed.delete(target));
    return window.missed.size;
  });
  // Tab goes on from the last click.
  await page.click('h1');
  for (let presses = 0; presses < count; ++presses) await page.keyboard.press('Tab');
  return page.evaluate(() => [...window.missed].map((control) => `Tab does not reach ${control.textContent}`));
}

/** Firefox treats Space on a button otherwise than Chromium, in which the tests run. */
async function faultsOfSpace(page) {
  const [play, , step] = await page.$$('.player button');
  if (!play) return [];
  const label = () => play.evaluate((button) => button.textContent);
  await step.click();
  const paused = await label();
  await page.keyboard.press(' ');
  return await label() === paused ? ['Space does not play'] : [];
}

/** Types an input of `shark`, reloads, and adds files that are too large, binary, or named with markup. */
async function faultsOfHandout(page, folder) {
  await page.evaluate(() => localStorage.clear());
  const reload = () => page.reload().then(() => page.waitForSelector('#result:not(:empty)'));
  await reload();
  const valid = `3 2 1\n1 0 0\n0 0 0\n0 0 2\n1 1\n${'1 2 3 4\n'.repeat(8)}`;
  await page.type('#input', valid.replace(/4\n$/, '7\n'));
  const faults = await page.$('#result mark') ? [] : ['the wrong line is not marked'];

  const files = {'huge.in': Buffer.alloc(50e6, '1 '), 'binary.in': Buffer.alloc(9), '<img src=x>.in': valid};
  const paths = Object.keys(files).map((name) => path.join(folder, name));
  Object.values(files).forEach((content, index) => fs.writeFileSync(paths[index], content));
  await (await page.$('#pick-files')).uploadFile(...paths);
  await page.waitForFunction(() => document.querySelectorAll('#files .row').length === 4);
  paths.forEach((file) => fs.unlinkSync(file));
  if (await page.$('img')) faults.push('a name became markup');
  if ((await page.$$('#cases .verdict.bad')).length !== 2) faults.push('the files that cannot be read are not refused');

  await reload();
  await page.click('#cases .row:last-child button');
  for (const key of ['Backspace', 'Backspace', '4', 'Enter']) await page.keyboard.press(key);
  await page.waitForSelector(await page.$('#practice') ? '#caught button' : '#board canvas', {visible: true});
  return faults;
}

async function faultsOf(page, file, scheme, width) {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('request', (request) => /^(file|data):/.test(request.url()) || faults.push(`it asks for ${request.url()}`));
  await page.setViewport({width, height: 800});
  await page.goto(pathToFileURL(file).href);
  await page.waitForSelector('h1');
  if (await page.$('#input')) faults.push(...await faultsOfHandout(page, path.dirname(file)));
  await page.evaluate(unfold);
  await page.screenshot({path: file.replace(/html$/, `${scheme}-${width}.png`), fullPage: true});
  if (await page.$eval('html', (html) => html.scrollWidth > html.clientWidth)) faults.push('wider than the window');
  await page.evaluate(axe.source);
  faults.push(...await page.evaluate(seriousViolations));
  if (scheme === 'light') faults.push(...await controlsThatTabMisses(page), ...await faultsOfSpace(page));
  page.removeAllListeners('pageerror').removeAllListeners('request');
  return faults;
}

async function main(folder) {
  const names = fs.readdirSync(folder).filter((name) => name.endsWith('.html'));
  let count = 0;
  for (const [scheme, override] of Object.entries(schemes)) {
    const extraPrefsFirefox = {'layout.css.prefers-color-scheme.content-override': override};
    const browser =
        await puppeteer.launch({browser: 'firefox', executablePath: '/usr/bin/firefox-esr', extraPrefsFirefox});
    const page = await browser.newPage();
    for (const name of names) {
      for (const width of widths) {
        const faults = await faultsOf(page, path.resolve(folder, name), scheme, width);
        for (const fault of faults) console.error(`${name}, ${scheme}, ${width} px: ${fault}`);
        count += faults.length;
      }
    }
    await browser.close();
  }
  console.log(`pages: ${names.length} opened, ${count} findings`);
  process.exitCode = names.length > 0 && count === 0 ? 0 : 1;
}

main(process.argv[2]);
