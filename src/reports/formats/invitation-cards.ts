import { renderSVG } from 'uqr';
import { escaped, tag } from './markup.js';

export interface Card {
  readonly name: string;
  readonly url: string;
}

const STYLE = `
@page { margin: 10mm; }
body { margin: 0; font: 11pt system-ui, sans-serif; }
section { display: inline-block; box-sizing: border-box; width: 62mm; padding: 4mm; border: 1px dashed #888;
  text-align: center; vertical-align: top; break-inside: avoid; overflow-wrap: anywhere; }
h2, p { margin: 0; font-size: inherit; }
svg { width: 42mm; }
small { display: block; font-size: 6pt; }
`;

/** A page of sign-in links as QR codes, to print and cut up. */
export function invitationCards(campaign: string, cards: readonly Card[]): string {
  const sections = cards.map(({ name, url }) =>
    tag(
      'section',
      {},
      tag('h2', {}, escaped(name)) +
        tag('p', {}, escaped(campaign)) +
        renderSVG(url, { border: 2 }) +
        tag('small', {}, escaped(url)),
    ),
  );
  const head = `<meta charset="utf-8">${tag('title', {}, escaped(`Invitations to ${campaign}`))}${tag('style', {}, STYLE)}`;
  return `<!doctype html>\n${tag('html', { lang: 'en' }, tag('head', {}, head) + tag('body', {}, sections.join('')))}\n`;
}
