// What the app keeps on the device. Every tab sees the same values.
import { useSyncExternalStore } from 'react';

const values = new Map<string, unknown>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

addEventListener('storage', ({ key }) => {
  if (key === null) values.clear();
  else values.delete(key);
  listeners.forEach((listener) => listener());
});

/** A browser's storage may be full or switched off. Values then last as long as the page. */
function attempted<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function stored<Value>(key: string): Value | undefined {
  if (!values.has(key)) values.set(key, attempted((): unknown => JSON.parse(localStorage.getItem(key)!)) ?? undefined);
  return values.get(key) as Value | undefined;
}

/** `undefined` takes the value out. */
export function store(key: string, value: unknown): void {
  values.set(key, value);
  attempted(() => {
    if (value === undefined) return localStorage.removeItem(key);
    localStorage.setItem(key, JSON.stringify(value));
  });
  listeners.forEach((listener) => listener());
}

export const useStored = <Value>(key: string): Value | undefined =>
  useSyncExternalStore(subscribe, () => stored<Value>(key));

export const storedKeys = (prefix: string): string[] =>
  (attempted(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
