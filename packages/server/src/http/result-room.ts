/** Waits until a person may hold one more large call in memory. Resolves to the function that lets go of it. */
export type TakeRoom = (person: string, id: string, size: number) => Promise<() => void>

interface Room {
  /** Readers of one call share one copy, so it counts once. */
  calls: Map<string, number>
  size: number
  waiting: (() => void)[]
}

/**
 * A reader holds the whole of a large call until it has read all of it. This bounds how much one person's
 * readers hold together. Past the bound they wait for each other, and never for anyone else's.
 */
export function createRooms(most: number): TakeRoom {
  const rooms = new Map<string, Room>()

  return async function take(person, id, size) {
    let room = rooms.get(person)
    while (room && !room.calls.has(id) && room.size + size > most) {
      await new Promise<void>((resolve) => room!.waiting.push(resolve))
      room = rooms.get(person)
    }
    const held = room ?? { calls: new Map<string, number>(), size: 0, waiting: [] }
    rooms.set(person, held)
    if (!held.calls.has(id)) held.size += size
    held.calls.set(id, (held.calls.get(id) ?? 0) + 1)

    return () => {
      const readers = held.calls.get(id)! - 1
      if (readers > 0) return void held.calls.set(id, readers)
      held.calls.delete(id)
      held.size -= size
      if (held.calls.size === 0) rooms.delete(person)
      for (const resume of held.waiting.splice(0)) resume()
    }
  }
}
