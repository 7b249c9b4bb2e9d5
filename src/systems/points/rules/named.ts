import type { Feat } from './catalogue-shapes.js';

const idFrom = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll("'", '')
    .match(/[a-z0-9]+/g)!
    .join('-');

/** Feats by their names, as a catalogue: "Resist Nature's Lure" has the id `resist-natures-lure`. */
export const byId = (feats: Record<string, Omit<Feat, 'name'>>, shared?: Partial<Feat>): Record<string, Feat> =>
  Object.fromEntries(Object.entries(feats).map(([name, feat]) => [idFrom(name), { name, ...shared, ...feat }]));
