import { expect, it, vi } from 'vitest'

vi.mock('react', () => Promise.reject(new Error('React was imported.')))
vi.mock('@ai-sdk/react', () => Promise.reject(new Error('React was imported.')))

it('loads where there is no React', async () => {
  await expect(import('react')).rejects.toThrow()
  expect(Object.keys(await import('./index.js')).sort()).toEqual([
    'connectChat',
    'describeCalls',
    'describeTool',
    'gateRoute',
    'gateTools',
    'modelMessages',
    'repairToolCalls',
    'uiMessages',
  ])
})
