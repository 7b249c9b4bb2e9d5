// What a test makes is cleared away after it, the latest first.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const cleanUps = [];

afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

export const afterTest = (cleanUp) => cleanUps.push(cleanUp);

export function closedAfterTest(resource) {
  afterTest(() => resource.close());
  return resource;
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'daybook-'));
  afterTest(() => rmSync(folder, { recursive: true }));
  return folder;
}

export const scratchFile = () => join(scratchFolder(), 'daybook.db');
