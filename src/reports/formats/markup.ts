import escapeHtml from 'escape-html';
import { visible } from './safe-text.js';

/** Anyone's text, for an element or an attribute. */
export const escaped = (text: string): string => escapeHtml(visible(text));

/** `inner` is markup already. */
export function tag(name: string, attributes: Record<string, string | number | undefined>, inner = ''): string {
  let opening = name;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined) opening += ` ${key}="${escaped(String(value))}"`;
  }
  return `<${opening}>${inner}</${name}>`;
}
