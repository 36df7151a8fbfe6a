type Fields = Record<string, unknown>

/** Whether two parsed values are equal, whatever the order of their keys and however deep they are. */
export function isSameJson(first: unknown, second: unknown): boolean {
  const pairs = [[first, second]]
  // The loop also visits the pairs that it appends.
  for (const [a, b] of pairs) {
    if (a === b) continue
    if (!a || !b || typeof a !== 'object' || Object.getPrototypeOf(a) !== Object.getPrototypeOf(b))
      return false
    if (Array.isArray(a) && a.length !== (b as unknown[]).length) return false
    const keys = Object.keys(a)
    if (keys.length !== Object.keys(b).length) return false
    for (const key of keys) {
      if (!Object.hasOwn(b, key)) return false
      pairs.push([(a as Fields)[key], (b as Fields)[key]])
    }
  }
  return true
}
