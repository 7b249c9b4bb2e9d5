// The values of a field that depend on another field, as a layout's guide lists them.

const memberOf = <Value>(map: Readonly<Record<string, Value>>, key: unknown): Value | undefined =>
  typeof key === 'string' && Object.hasOwn(map, key) ? map[key] : undefined;

export const optionsOf = <Option>(
  { all }: { readonly all: Readonly<Record<string, { readonly options: readonly Option[] }>> },
  pick: unknown,
): readonly Option[] => memberOf(all, pick)?.options ?? [];

/** The names of rank 1, rank 2 and so on. */
export const rankNamesOf = (
  { names }: { readonly names: Readonly<Record<string, readonly string[]>> },
  row: unknown,
): readonly string[] => memberOf(names, row) ?? [];
