import { z } from 'zod'
import { create } from 'zustand'
import { endpointSchema } from '../models/endpoint.js'

const KEY = 'callgate-demo.preferences'

const schema = z.object({
  version: z.literal(1),
  theme: z.enum(['system', 'light', 'dark']),
  ask: z.enum(['inline', 'dialog']),
  /** The last endpoint of each format, for the Model panel to offer again. */
  endpoints: z.record(z.string(), endpointSchema).optional(),
})

type Preferences = z.infer<typeof schema>

function load(): Preferences {
  try {
    return schema.parse(JSON.parse(localStorage.getItem(KEY) ?? ''))
  } catch {
    return { version: 1, theme: 'system', ask: 'inline' }
  }
}

export const usePreferences = create<Preferences>(load)

export function setPreferences(change: Partial<Preferences>): void {
  usePreferences.setState(change)
  try {
    localStorage.setItem(KEY, JSON.stringify(usePreferences.getState()))
  } catch {
    // The choice holds until the page closes.
  }
}

addEventListener('storage', ({ key }) => key === KEY && usePreferences.setState(load()))
