import { createGate } from '@callgate/core'
import { expect, it } from 'vitest'
import { connectChat } from '../index.js'

it('refuses a Chat class whose changes it cannot follow', () => {
  class SilentChat {
    messages = []
  }
  expect(() => connectChat(createGate(), SilentChat as never)).toThrow(/does not report its changes/)
})
