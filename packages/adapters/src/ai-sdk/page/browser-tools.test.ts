import type { Tool } from '@callgate/core'
import { lastAssistantMessageIsCompleteWithToolCalls, tool } from 'ai'
import { expect, it, vi } from 'vitest'
import { z } from 'zod'
import { createRoute, drain, openPage, startChat, toolParts, until, write } from '../test-support/app.js'
import { latch } from '../test-support/model.js'

const tools = { echo: tool({ inputSchema: z.object({ path: z.string() }) }) }
const echo = (path: string, id?: string) => ({ name: 'echo', input: { path }, id })
const inPage = (handler: Tool['handler'] = (text) => JSON.parse(text).path) => ({
  tools: [{ name: 'echo', handler }],
  defaultMode: 'always-allow' as const,
})

it('asks about a tool of the page, runs it there, and sends its output', async () => {
  const route = createRoute([[echo('a')]], { tools })
  const page = await startChat(route, { ...inPage(), defaultMode: 'confirm' })
  const outputs = vi.spyOn(page.chat, 'addToolOutput')
  await page.gate.respond((await page.shows('pending'))[0]!.key, { action: 'allow' })
  await page.says('Done.')
  expect(route.results()).toEqual(['a'])
  expect(outputs).toHaveBeenCalledTimes(1)
  expect(page.cards()[0]!.delivery).toEqual({ status: 'sent' })
})

it('tells the model what ran after an edit', async () => {
  const route = createRoute([[echo('a')]], { tools })
  const page = await startChat(route, { ...inPage(), defaultMode: 'confirm' })
  await page.gate.respond((await page.shows('pending'))[0]!.key, { action: 'allow', args: { path: 'b' } })
  await page.says('Done.')
  expect(route.results()).toEqual(['The user changed the arguments of this call to: {"path":"b"}\nb'])
})

it('sends the answer to a question for the user, also after a reload', async () => {
  const route = createRoute([[echo('Which?')]], { tools })
  const options = { tools: [{ name: 'echo' }], defaultMode: 'always-allow' as const }
  const page = openPage(route, options, { messages: (await startChat(route, options)).saved() })
  await page.gate.complete((await page.shows('running'))[0]!.key, 'The blue one')
  await page.says('Done.')
  expect(route.results()).toEqual(['The blue one'])
})

it('tells the model of a throw, and of a tool that is disabled in the page', async () => {
  const route = createRoute(() => (route.prompts.length % 2 ? [echo('a')] : ['Done.']), { tools })
  await (
    await startChat(
      route,
      inPage(() => Promise.reject(new Error('No signal'))),
    )
  ).says('Done.')
  expect(route.results()).toEqual([expect.stringContaining('No signal')])
  await (await startChat(route, { ...inPage(), modes: { echo: 'disabled' } })).says('Done.')
  expect(route.results()).toEqual([expect.stringContaining('disabled')])
})

it('never runs a call that the route denies, or runs unasked one that the route wants a human for', async () => {
  const handler = vi.fn()
  const rules = [{ action: 'deny' as const, tool: 'echo', match: { path: { path: 'etc' } } }]
  const route = createRoute([[echo('etc/a')]], { tools, rules })
  await (await startChat(route, inPage(handler))).shows('denied')
  expect(route.results()).toEqual([expect.stringContaining('denied by a rule')])
  await (
    await startChat(createRoute([[echo('a')]], { tools, managed: { ask: ['echo'] } }), inPage(handler))
  ).shows('pending')
  const doubt = [{ action: 'deny' as const, tool: 'echo', match: { path: { command: 'rm' } } }]
  for (const described of [true, false])
    await (
      await startChat(createRoute([[echo('a')]], { tools, rules: doubt, described }), inPage(handler))
    ).shows('pending')
  expect(handler).not.toHaveBeenCalled()
})

it.each([true, false])('does not also run a tool that the route runs (gated: %s)', async (gated) => {
  const handler = vi.fn()
  const route = createRoute([[write('a')]], { gated, defaultMode: 'always-allow' })
  const page = await startChat(route, { tools: [{ name: 'write', handler }], defaultMode: 'always-allow' })
  expect(await page.shows('succeeded')).toMatchObject([{ result: 'wrote a' }])
  expect(handler).not.toHaveBeenCalled()
})

it('keeps each output with its own call when the id recurs', async () => {
  const route = createRoute([[echo('a', 'same')], [echo('b', 'same')], ['First.'], [echo('c', 'same')]], {
    tools,
  })
  const page = await startChat(route, inPage())
  await page.says('First.')
  await page.chat.sendMessage({ text: 'More.' })
  await page.says('Done.')
  expect(route.results()).toEqual(['a', 'b', 'c'])
})

it("sends one request for a page's call and a route's question in one step", async () => {
  const route = createRoute([[echo('a'), write('b')]], { tools })
  const page = await startChat(route, { ...inPage(), modes: { write: 'confirm' } })
  await page.gate.respond((await page.shows('succeeded', 'pending'))[1]!.key, { action: 'allow' })
  await page.says('Done.')
  expect(route.results()).toEqual(['a', 'wrote b'])
  expect(route.requests).toHaveLength(2)
})

it('writes the reply into the last message after an earlier answer was never sent', async () => {
  const route = createRoute([[write('a'), write('b')], [echo('c')]], { tools })
  const page = await startChat(route, { ...inPage(), modes: { write: 'confirm' } })
  await page.gate.respond((await page.shows('pending', 'pending'))[0]!.key, { action: 'allow' })
  await drain()
  await page.chat.sendMessage({ text: 'Never mind.' })
  await page.says('Done.')
  await page.shows('cancelled', 'cancelled', 'succeeded')
})

it('interrupts a running call on Stop, starts no other, and does not restart the model', async () => {
  const handler = vi.fn(() => latch().opened)
  const route = createRoute([[echo('a'), echo('b')]], { tools })
  const page = await startChat(route, inPage(handler), {
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithToolCalls,
  })
  await until(() => expect(handler).toHaveBeenCalled())
  await page.shows('running', 'allowed')
  await page.chat.stop()
  await drain()
  await page.shows('interrupted', 'cancelled')
  await openPage(route, inPage(handler), { messages: page.saved() }).shows('interrupted', 'cancelled')
  expect(handler).toHaveBeenCalledTimes(1)
  expect(route.requests).toHaveLength(1)
})

it('sends the same output again on Retry, without running the tool again', async () => {
  const handler = vi.fn(() => {
    route.network.fault = 'refuse'
    return 'once'
  })
  const route = createRoute([[echo('a')]], { tools })
  const page = await startChat(route, inPage(handler))
  await until(() =>
    expect(page.cards()[0]!.delivery).toEqual({ status: 'failed', message: 'Failed to fetch' }),
  )
  route.network.fault = undefined
  await page.gate.retry(page.cards()[0]!.key)
  await page.says('Done.')
  expect(route.results()).toEqual(['once'])
  expect(handler).toHaveBeenCalledTimes(1)
})

it('asks before it runs a call from saved messages, and sends nothing by itself', async () => {
  const handler = vi.fn()
  const route = createRoute([[echo('a')]], { tools })
  const messages = (await startChat(route)).saved()
  await openPage(route, inPage(handler), { messages }).shows('pending')
  await openPage(route, { ...inPage(handler), defaultMode: 'disabled' }, { messages }).shows('denied')
  await drain()
  expect(handler).not.toHaveBeenCalled()
  expect(route.requests).toHaveLength(1)
})

it('caps runs in a row, and denials in a row', async () => {
  const route = createRoute(() => [echo('a')], { tools })
  const chatOptions = {
    maxAutomaticAnswers: 2,
    sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithToolCalls,
  }
  await (await startChat(route, inPage(), chatOptions)).shows('succeeded', 'succeeded', 'pending')
  const page = await startChat(route, { ...inPage(), modes: { echo: 'disabled' } }, chatOptions)
  await until(() => expect(page.cards()[2]?.delivery?.status).toBe('failed'))
  await drain()
  expect(route.requests).toHaveLength(6)
})

it('leaves a tool that the gate does not have to the app', async () => {
  const route = createRoute([[echo('a')]], { tools })
  const page = await startChat(
    route,
    {},
    { sendAutomaticallyWhen: lastAssistantMessageIsCompleteWithToolCalls },
  )
  await page.shows('running')
  await page.chat.addToolOutput({
    tool: 'echo',
    toolCallId: toolParts(page.chat.messages)[0].toolCallId,
    output: 'mine',
  })
  await page.says('Done.')
  expect(await page.shows('succeeded')).toMatchObject([{ result: 'mine' }])
})
