import type { Page } from 'playwright-core';

const LEAST = 44;

/** Runs in the page. A tap on a tick box's label, or on the card that a link covers, counts as one on it. */
function smallTargets(least) {
  const roles = ['button', 'link', 'tab', 'menuitem', 'option', 'slider', 'radio', 'checkbox', 'switch'];
  const selector = ['a[href], button, input, select, textarea, summary', ...roles.map((role) => `[role=${role}]`)];
  const areasOf = (target) => [
    target,
    ...(/^(checkbox|radio)$/.test(target.type) ? target.labels : []),
    ...(target.matches('.covering') ? [target.closest('.panel')] : []),
    ...(target.matches('.mantine-Input-input input') ? [target.closest('.mantine-Input-input')] : []),
  ];
  return [...document.querySelectorAll(selector.join())]
    .filter((target) => target.checkVisibility({ visibilityProperty: true }))
    .flatMap((target) => {
      const sizes = areasOf(target).map(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]);
      if (sizes.some((size) => Math.min(...size) >= least)) return [];
      const name = target.ariaLabel || target.labels?.[0]?.textContent || target.textContent || target.outerHTML;
      return `too small to tap, at ${sizes[0].join(' by ')}: ${name.slice(0, 60)}`;
    });
}

/** Whatever can be tapped and is under 44 pixels in either direction. */
export const smallTargetsOn = (page: Page): Promise<string[]> => page.evaluate(smallTargets, LEAST);
