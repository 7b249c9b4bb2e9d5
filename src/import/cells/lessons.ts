// Purchases as people write them: "Brawl 2", "Brawl 1->2", "Raised Brawl to rank 2", "+1 Brawl".

export interface Steps {
  /** The level before, the level reached, or the ranks gained. */
  readonly from?: number;
  readonly to?: number;
  readonly by?: number;
}

export interface Written extends Steps {
  readonly name: string;
}

const ROMAN = ['i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix', 'x'];
const UNIT = String.raw`(?:ranks?|levels?|lvl|lv|rating|dots?|l|r)\.?`;
const LEVEL = String.raw`(?:${UNIT} ?)?(\d{1,4}|[●•]+)(?:[.,]0+)?(?: ${UNIT})?`;
const ARROW = String.raw` ?(?:-+>|=>|[→⇒➔➜>–-]|to) ?`;
const VERB =
  /^(?:(?:raised?|bought|buy|purchased?|learn(?:ed|t)?|increased?|improved?|advanced?|train(?:ed)?|upgraded?|took|take|new(?: skill)?|spent on|skill|trait|flaw):? )+/i;

const numberOf = (text: string): number =>
  /^\d/.test(text) ? Number(text) : /^[●•]/.test(text) ? text.length : ROMAN.indexOf(text.toLowerCase()) + 1;

const FORMS: readonly (readonly [string, (first: number, second: number) => Steps])[] = [
  [`(?:from )?${LEVEL}${ARROW}${LEVEL}`, (from, to) => ({ from, to })],
  [String.raw`(?:[+x×]|by) ?(\d{1,3})(?: ${UNIT})?`, (by) => ({ by })],
  [`(?:(?:(?:up )?to|at|-+>|→) ?)?${LEVEL}`, (to) => ({ to })],
  [`(?:to )?(${ROMAN.join('|')})`, (to) => ({ to })],
];
const ALONE = FORMS.map(([form]) => new RegExp(`^${form}$`, 'i'));
const AFTER_NAME = FORMS.map(
  ([form]) => new RegExp(String.raw`^(.*?[\p{L})])(?:[ :,(–-]+|(?=[+●•]))${form}\)?\.?$`, 'iu'),
);
const BEFORE_NAME = new RegExp(String.raw`^(?:\+(\d{1,3})(?: ${UNIT})?|(\d{1,3}) ${UNIT})(?: of| in)? (.+)$`, 'i');

/** What a `level` column says. */
export function stepsIn(text: string): Steps | undefined {
  for (const [at, pattern] of ALONE.entries()) {
    const [, first, second = '0'] = pattern.exec(text) ?? [];
    if (first) return FORMS[at]![1](numberOf(first), numberOf(second));
  }
  return undefined;
}

/** @param isSkill whether the rules have a name as it stands, whatever it ends in */
export function writtenIn(text: string, isSkill: (name: string) => boolean): Written {
  const bare = isSkill(text) ? text : text.replace(VERB, '');
  if (isSkill(bare)) return { name: bare };
  const [, signed, counted, named] = BEFORE_NAME.exec(bare) ?? [];
  if (named) return { name: named, by: Number(signed ?? counted) };
  for (const [at, pattern] of AFTER_NAME.entries()) {
    const [, name, first = '', second = '0'] = pattern.exec(bare) ?? [];
    if (name) return { name, ...FORMS[at]![1](numberOf(first), numberOf(second)) };
  }
  return { name: bare };
}
