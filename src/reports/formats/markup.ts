import escapeHtml from 'escape-html';
import { visible } from './safe-text.js';

/** Anyone's text, for an element or an attribute. */
export const escaped = (text: string): string => escapeHtml(visible(text));

type Attributes = Record<string, string | number | undefined>;

export function opened(name: string, attributes: Attributes): string {
  let opening = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) opening += ` ${key}="${escaped(String(value))}"`;
  }
  return `<${opening}>`;
}

/** `inner` is markup already. */
export const tag = (name: string, attributes: Attributes, inner = ''): string =>
  `${opened(name, attributes)}${inner}</${name}>`;
