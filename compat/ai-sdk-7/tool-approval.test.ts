import { describe, expect, it, vi } from 'vitest'
import { gateTools } from '../../packages/adapters/src/ai-sdk/index.js'
import {
  createRoute,
  openPage,
  startChat,
  write,
} from '../../packages/adapters/src/ai-sdk/test-support/app.js'
import { sdkVersion } from '../../packages/adapters/src/ai-sdk/test-support/sdk-version.js'

describe.each([
  ['a function', (status: unknown) => () => status],
  ['a status for the tool', (status: unknown) => ({ write: status })],
  ['a function for the tool', (status: unknown) => ({ write: () => status })],
])("the app's toolApproval, as %s", (_form, own) => {
  it.each([
    [undefined, 'confirm', 'pending'],
    ['approved', 'confirm', 'pending'],
    ['approved', 'always-allow', 'succeeded'],
    ['approved', 'disabled', 'denied'],
    ['user-approval', 'always-allow', 'pending'],
    ['user-approval', 'disabled', 'denied'],
    ['denied', 'always-allow', 'denied'],
    ['denied', 'confirm', 'denied'],
  ] as const)('saying %s under %s leaves the call %s', async (status, defaultMode, outcome) => {
    const stream = { toolApproval: gateTools.approval(own(status)) }
    const route = createRoute([[write('a')]], { defaultMode, stream })
    const page = await startChat(route)
    const [call] = await page.shows(outcome)
    if (outcome === 'pending') await page.gate.respond(call!.key, { action: 'allow' })
    await page.says('Done.')
    expect(route.written).toEqual(outcome === 'denied' ? [] : ['a'])
  })
})

describe('a toolApproval that is not wrapped', () => {
  it('runs nothing unasked, and the log says what to do', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    const route = createRoute([[write('a')]], { stream: { toolApproval: () => 'approved' } })
    await (await startChat(route)).shows('failed')
    expect([route.written, warn.mock.calls.join()]).toEqual([
      [],
      expect.stringContaining('gateTools.approval'),
    ])
    warn.mockRestore()
  })

  it('does not stall the chat by asking about a disabled tool', async () => {
    const stream = { toolApproval: { write: 'user-approval' } }
    const route = createRoute([[write('a')]], { modes: { write: 'disabled' }, stream })
    const page = await startChat(route)
    await page.says('Done.')
    await page.shows('denied')
    expect([route.written, route.results()]).toEqual([[], [expect.stringContaining('disabled')]])
  })
})

// The oldest release resumes into an empty message, whatever the transport says.
it.skipIf(sdkVersion === '7.0.113')(
  'a stream that is resumed during an approved run ends its card',
  async () => {
    const route = createRoute([[write('a')]])
    const first = await startChat(route)
    route.network.fault = 'refuse'
    await first.gate.respond((await first.shows('pending'))[0]!.key, { action: 'allow' })
    await vi.waitFor(() => expect(route.requests).toHaveLength(2), 20_000)
    const page = openPage(
      { ...route, fetch: () => route.post(route.requests[1]) },
      {},
      { messages: first.saved() },
    )
    await page.chat.resumeStream()
    await page.says('Done.')
    await page.shows('succeeded')
  },
)
