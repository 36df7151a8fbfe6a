// Leaves room for a suffix within 40 characters, the tightest limit that a provider sets.
const STEM_LENGTH = 32

/**
 * Hands out ids, each once. A repeat gets a suffix that depends only on the ids before it,
 * so an id stays the same as the history grows.
 */
export function uniqueIds(): (id: string) => string {
  const taken = new Set<string>()
  const counts = new Map<string, number>()
  return (wanted) => {
    let id = wanted || 'call'
    const stem = id.slice(0, STEM_LENGTH)
    while (taken.has(id)) {
      const count = (counts.get(stem) ?? 1) + 1
      counts.set(stem, count)
      id = `${stem}_${count}`
    }
    taken.add(id)
    return id
  }
}
