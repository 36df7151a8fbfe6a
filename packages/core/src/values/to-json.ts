/** Copies any value as JSON data. Never throws: what JSON cannot hold becomes text. */
export function toJson(value: unknown): unknown {
  if (typeof value === 'string') return value
  // Pairs of an original and what stands for it, from the root down to the current holder.
  const ancestors: [unknown, unknown][] = []
  try {
    const text = JSON.stringify(value, function (this: unknown, _name, item: unknown) {
      if (typeof item === 'bigint' || (typeof item === 'number' && !isFinite(item))) return String(item)
      if (typeof item !== 'object' || !item) return item
      while (ancestors.length && ancestors.at(-1)![1] !== this) ancestors.pop()
      if (ancestors.some(([original]) => original === item)) return '[Circular]'
      const plain =
        item instanceof Error
          ? { name: item.name, message: item.message }
          : item instanceof Map || item instanceof Set
            ? [...item]
            : item
      ancestors.push([item, plain])
      return plain
    })
    return text && JSON.parse(text)
  } catch {
    return '[A value that cannot be written as JSON]'
  }
}
