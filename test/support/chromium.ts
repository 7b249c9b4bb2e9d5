import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function chromiumPath() {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!found) throw new Error('Chromium is not on the PATH. Install it, or set CHROMIUM to its path.');
  return found;
}
