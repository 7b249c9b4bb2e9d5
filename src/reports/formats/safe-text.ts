/** What a terminal would obey, what would reorder the text around it, and what XML cannot hold. */
const UNSEEN = /[^\P{Cc}\n\t]|[\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu;

const spelled = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Spells out control characters, as in `\u001b`. Line breaks and tabs stay. */
export const visible = (text: string): string =>
  text.search(UNSEEN) < 0 ? text : text.replaceAll('\r\n', '\n').replace(UNSEEN, spelled);

/** Anyone's text as one harmless line. */
export const terminalSafe = (text: string): string => visible(text).replace(/[\n\t]/g, ' ');

/** JSON leaves some of those characters bare. Spelled out, they parse to the same text. */
export const spelledInJson = (json: string): string => json.replace(UNSEEN, spelled);

export const safeJson = (value: unknown): string => `${spelledInJson(JSON.stringify(value, undefined, 2))}\n`;
