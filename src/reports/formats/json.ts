import { stringifyChunked } from '@discoveryjs/json-ext';
import { spelledInJson } from './safe-text.js';

export function* renderJson(data: unknown, indent = 2): Generator<string> {
  for (const piece of stringifyChunked(data, null, indent)) yield spelledInJson(piece);
  yield '\n';
}
