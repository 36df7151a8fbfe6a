// Leaves room for a suffix within 40 characters, the tightest limit that a provider sets.
const STEM_LENGTH = 32
// Some Mistral models take no other ids, so one of this shape keeps it.
const NINE_CHARACTERS = /^[a-z\d]{9}$/i

/**
 * Hands out ids, each once. A repeat gets a suffix that depends only on the ids before it,
 * so an id stays the same as the history grows.
 */
export function uniqueIds(): (id: string) => string {
  const taken = new Set<string>()
  const counts = new Map<string, number>()
  return (wanted) => {
    let id = wanted || 'call'
    const isNine = taken.has(id) && NINE_CHARACTERS.test(id)
    const stem = id.slice(0, isNine ? 5 : STEM_LENGTH)
    while (taken.has(id)) {
      const count = (counts.get(stem) ?? 1) + 1
      counts.set(stem, count)
      id = isNine ? stem + count.toString(36).padStart(4, '0') : `${stem}_${count}`
    }
    taken.add(id)
    return id
  }
}
