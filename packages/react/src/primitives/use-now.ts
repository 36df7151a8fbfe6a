'use client'
import { useState } from 'react'
import { useLayoutEffect } from './use-layout-effect.js'

/** The time, renewed at each whole second from `origin`. Undefined in the first render, so that hydration matches. */
export function useNow(origin: number): number | undefined {
  const [now, setNow] = useState<number>()
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout>
    const tick = (): void => {
      const time = Date.now()
      setNow(time)
      timer = setTimeout(tick, (((origin - time) % 1000) + 1000) % 1000 || 1000)
    }
    tick()
    return () => clearTimeout(timer)
  }, [origin])
  return now
}
