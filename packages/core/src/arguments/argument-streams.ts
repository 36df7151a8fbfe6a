import { ArgumentStream, type StreamNeeds } from './argument-stream.js'

/** The arguments that are arriving, by call. */
export interface ArgumentStreams {
  open(key: string): ArgumentStream
  /** The stream of a call that is still `streaming`. */
  get(key: string): ArgumentStream | undefined
  /** Parses and shows whatever has collected for any call. */
  drain(): void
  release(key: string): void
}

/** Makes the owner of a gate's parsers. */
export function createArgumentStreams(needs: StreamNeeds): ArgumentStreams {
  const streams = new Map<string, ArgumentStream>()
  const unparsed = new Set<string>()

  return {
    open(key) {
      const stream = new ArgumentStream(key, needs, (isLong) => {
        unparsed.add(key)
        needs.calls.requestFrame(isLong)
      })
      streams.set(key, stream)
      return stream
    },
    get: (key) => streams.get(key),
    drain() {
      for (const key of unparsed) streams.get(key)?.drain()
      unparsed.clear()
    },
    release(key) {
      streams.get(key)?.abandon()
      streams.delete(key)
    },
  }
}
