import type { HistoryCall } from '@callgate/core'

/** What it takes to answer a call, beside its id. */
export type Addressing = Pick<HistoryCall, 'type' | 'echo'>

/** Begins every ref that Callgate makes. */
export const MADE = 'callgate_'

/** A ref that carries a call's addressing, so that a saved call alone says how to answer it. */
export function writeRef(base: string, { type = '', echo }: Addressing): string {
  if (echo) return `${base}:${type}:${encodeURIComponent(JSON.stringify(echo))}`
  return type ? `${base}:${type}` : base
}

/** The addressing in a ref. One that another source made has none. */
export function readRef(ref: string): Addressing {
  const [, type, echo] = ref.startsWith(MADE) ? ref.split(':') : []
  return { type: type || undefined, ...(echo && { echo: JSON.parse(decodeURIComponent(echo)) }) }
}
