import '@testing-library/jest-dom/vitest'
import { cleanup, configure } from '@testing-library/react'
import { afterEach } from 'vitest'

// The default of a second is too short on a busy machine.
configure({ asyncUtilTimeout: 20_000 })
afterEach(cleanup)

// From Node 25 there is a global of this name, with no storage behind it, which hides jsdom's.
const { localStorage } = (globalThis as any).jsdom.window
Object.defineProperty(globalThis, 'localStorage', { value: localStorage, configurable: true, writable: true })
