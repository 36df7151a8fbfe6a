import type { Call } from '../calls/call.js'

/** The keys of applied and remote calls, by the name that their events use. */
export interface Refs {
  keyOf(ref: string): string | undefined
  /** The latest call to use a ref takes it over. */
  add(call: Pick<Call, 'ref' | 'key'>): void
  release(call: Call): void
}

/** Makes the owner of a gate's refs. */
export function createRefs(): Refs {
  const keys = new Map<string, string>()
  return {
    keyOf: (ref) => keys.get(ref),
    add: ({ ref, key }) => void keys.set(ref, key),
    release: ({ ref, key }) => void (keys.get(ref) === key && keys.delete(ref)),
  }
}
