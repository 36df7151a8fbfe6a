/** Copies an object without its undefined fields, so that it equals its own JSON. */
export function compact<T extends object>(fields: T): T {
  const kept: Partial<T> = {}
  for (const name in fields) if (fields[name] !== undefined) kept[name] = fields[name]
  return kept as T
}
