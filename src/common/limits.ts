export const LIMITS = {
  entries: 1_000_000,
  /** A campaign that is full still takes corrections. */
  entriesWithCorrections: 2_000_000,
  characters: 1_000,
  entriesPerRequest: 10_000,
  entriesPerImport: 100_000,
  playerEntriesPerDay: 20_000,
  requestBytes: 2 * 2 ** 20,
  importBytes: 20 * 2 ** 20,
  noteLength: 10_000,
  nameLength: 200,
  idLength: 64,
  amount: 1e9,
  day: 1_000_000,
  page: 1_000,
  nesting: 16,
} as const;
