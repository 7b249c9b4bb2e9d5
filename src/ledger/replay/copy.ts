import Fraction from 'fraction.js';

/**
 * A deep copy of a character's state. Cloning libraries build objects key by key, which V8 turns into hash tables:
 * a replay that goes on from such a copy is much slower. A spread keeps the shape.
 */
export function copyOf<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || value instanceof Fraction) return value;
  if (Array.isArray(value)) return value.map(copyOf) as Value;
  if (value instanceof Set) return new Set(value) as Value;
  if (value instanceof Map) {
    const map = new Map();
    for (const [key, member] of value) map.set(key, copyOf(member));
    return map as Value;
  }
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  return copy;
}
