'use client'
import { useState } from 'react'
import { useLayoutEffect } from './use-layout-effect.js'

/** Code that is fetched when it is first wanted. */
export interface Chunk<Module> {
  /** Set once it has arrived. */
  module?: Module
  load(): Promise<Module>
}

/** Names a chunk. Nothing is fetched until `load` is called. */
export function chunk<Module>(fetch: () => Promise<Module>): Chunk<Module> {
  const self: Chunk<Module> = { load: async () => (self.module ??= await fetch()) }
  return self
}

/** A chunk's module: undefined until it has arrived, and null if it could not be fetched. */
export function useChunk<Module>(source: Chunk<Module>, wanted = true): Module | null | undefined {
  // Starting from what has arrived would differ from a server's HTML, so it is picked up after mounting.
  const [module, setModule] = useState<Module | null>()
  useLayoutEffect(() => {
    if (!wanted) return
    if (source.module) setModule(source.module)
    else source.load().then(setModule, () => setModule(null))
  }, [source, wanted])
  return module
}
