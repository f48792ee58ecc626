import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { DESKTOP, expect, PHONE } from './app.fixture.ts';

const UPRIGHT = PHONE.viewport;
export const ON_ITS_SIDE = { width: UPRIGHT.height, height: UPRIGHT.width };

export async function resize(page: Page, size: typeof UPRIGHT) {
  await page.setViewportSize(size);
  // One frame for resize observers, and one for what they draw.
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
}

async function axeFaults(page: Page) {
  // The app has no frames, so axe need not open a second page to merge their results.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  return (await axe.analyze()).violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ target, any }) => `${id}: ${target.join(' ')} ${any[0]?.message ?? ''}`));
}

/** Links within a sentence are exempt, as in WCAG, and so are a board's spaces, which take a tap from 30 px away. */
function touchFaults(page: Page) {
  return page.evaluate((screenWidth) => {
    const controls = document.querySelectorAll('a[href], button, input, select, summary, textarea, [role=button]');
    const small = [...controls].flatMap((control) => {
      const isInSentence = control.matches(':is(p, li, td) a') && getComputedStyle(control).display === 'inline';
      if (isInSentence || control.closest('svg, .until-focused') || !control.checkVisibility()) return [];
      const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
      const name = `${control.localName}.${control.className} “${control.ariaLabel ?? control.textContent}”`;
      return Math.round(Math.min(width, height)) < 44 ? [`${name} is ${Math.round(width)}×${Math.round(height)}`] : [];
    });
    const sliding = [...document.querySelectorAll('main *, dialog *')]
      .filter((part) => part.scrollWidth > part.clientWidth + 1 && /auto|scroll/.test(getComputedStyle(part).overflowX))
      .map((part) => `.${part.className} scrolls sideways`);
    const { scrollWidth } = document.documentElement;
    return [...(scrollWidth > screenWidth ? [`the page is ${scrollWidth} px wide`] : []), ...sliding, ...small];
  }, page.viewportSize()!.width);
}

/** axe sees each screen twice, so that both themes and both layouts are covered: dark on a phone, light at a desk. */
export async function inspect(page: Page, name: string) {
  const faults: string[] = [];
  const note = (where: string, found: string[]) => faults.push(...found.map((fault) => `${name}, ${where}: ${fault}`));
  note('upright', await touchFaults(page));
  note('dark', await axeFaults(page));
  await resize(page, ON_ITS_SIDE);
  note('on its side', await touchFaults(page));
  await page.emulateMedia({ colorScheme: 'light' });
  await resize(page, DESKTOP.viewport);
  note('light', await axeFaults(page));
  await page.emulateMedia({ colorScheme: 'dark' });
  await resize(page, UPRIGHT);
  expect.soft(faults).toEqual([]);
}
