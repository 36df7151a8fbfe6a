import type { CallEvent } from '@callgate/core'
import { describe, expect, test } from 'vitest'
import { chatOpener } from './open-chat.js'

const open = chatOpener()

test('a call streams, asks, runs once, and a standing allow lets the next one run', async () => {
  const { page, find, press, turn, statuses } = await open()
  expect(await page.evaluate(() => navigator.userAgent)).toContain('Firefox')
  const source = await page.evaluateHandle(() => {
    let source!: ReadableStreamDefaultController<CallEvent>
    void window.chat.gate.ingest(
      new ReadableStream({ start: (controller) => void (source = controller) }) as never,
    )
    source.enqueue({ type: 'start', ref: 'a', name: 'first' })
    source.enqueue({ type: 'delta', ref: 'a', text: '{"path":"notes/pl' })
    return source
  })
  await find('[data-cg-status=streaming] ::-p-text(notes/pl)')
  await source.evaluate((source) => {
    source.enqueue({ type: 'delta', ref: 'a', text: 'an.md"}' })
    source.enqueue({ type: 'end', ref: 'a' })
    source.close()
  })
  await find('[data-cg-part=field-value] ::-p-text(notes/plan.md)')
  expect(await page.evaluate(() => window.chat.ran)).toEqual([])
  await press('Allow')
  await find('[data-cg-status=succeeded]')

  await turn('second')
  await press('Deny')
  await turn('third')
  await press('More options')
  await (await find('[data-cg-part=allow-always]')).focus()
  await page.keyboard.press('Enter')
  await expect.poll(statuses).toEqual(['succeeded', 'denied', 'succeeded'])
  await page.evaluate(() => window.chat.turn(['third']))
  await expect.poll(() => page.evaluate(() => window.chat.ran)).toEqual(['first', 'third', 'third'])
})

describe.each([
  ['inline', {}],
  ['in a dialog', { dialog: true }],
  ['in a host’s renderer', { custom: true }],
])('a question %s', (_, form) => {
  test('takes neither focus nor keys from someone typing', async () => {
    const { page, find, turn, press, statuses } = await open(form)
    const composer = await find('[aria-label=Message]')
    await composer.click()
    await page.keyboard.type('hel')
    await turn('first')
    await page.keyboard.type('lo \n')
    await page.keyboard.press('Escape')
    expect(await composer.evaluate((field) => (field as HTMLTextAreaElement).value)).toBe('hello \n')
    expect(await statuses()).toEqual(['pending'])
    await press('Allow')
    await expect.poll(statuses).toEqual(['succeeded'])
  })

  test('is not answered by a click that began before it appeared, but is by the next', async () => {
    const { page, turn, middleOf, rest, press, statuses } = await open(form)
    await turn('first')
    const place = await middleOf('Allow')
    await page.evaluate(() => window.chat.gate.remove({ group: 'message' }))
    await page.mouse.move(...place)
    await page.mouse.down()
    await turn('first')
    await rest()
    await page.mouse.up()
    expect(await statuses()).toEqual(['pending'])
    await press('Allow')
    await expect.poll(statuses).toEqual(['succeeded'])
  })

  test('is not answered by the second half of a double click', async () => {
    const { page, turn, middleOf, rest, statuses } = await open(form)
    await turn('first')
    // The first half lands on something of the host's, which goes away and leaves Allow under the pointer.
    await page.evaluate(() => {
      const cover = document.body.appendChild(document.createElement('div'))
      cover.style.cssText = 'position: fixed; inset: 0; z-index: 2147483647; pointer-events: auto'
      cover.onclick = () => cover.remove()
      addEventListener(
        'click',
        ({ detail, target }) => (document.title = `${detail} ${(target as Element).textContent}`),
        true,
      )
    })
    await rest()
    await page.mouse.click(...(await middleOf('Allow')), { count: 2 })
    expect([await page.title(), await statuses()]).toEqual(['2 Allow', ['pending']])
  })

  test.each(['Enter', ' '] as const)(
    'is not answered by %j held from before, but is by a fresh press',
    async (key) => {
      const { page, turn, button, rest, statuses } = await open(form)
      await page.keyboard.down(key)
      await turn('first')
      await (await button('Allow')).focus()
      await page.keyboard.down(key)
      await page.keyboard.up(key)
      expect(await statuses()).toEqual(['pending'])
      await rest()
      await page.keyboard.press(key)
      await expect.poll(statuses).toEqual(['succeeded'])
    },
  )

  test('takes a click with no press behind it at once, as from a screen reader', async () => {
    const { turn, button, statuses } = await open(form)
    await turn('first')
    await (await button('Allow')).evaluate((element) => (element as HTMLElement).click())
    await expect.poll(statuses).toEqual(['succeeded'])
  })
})

test('a dialog starts on Deny, holds focus, and ignores a click outside', async () => {
  const { page, turn, focused, statuses } = await open({ dialog: true })
  await turn('first')
  await expect.poll(focused).toBe('deny')
  const visited = []
  do {
    await page.keyboard.press('Tab')
    visited.push(await focused())
  } while (visited.at(-1) !== 'deny' && visited.length < 20)
  expect(visited.at(-1)).toBe('deny')
  expect(visited).toContain('allow')
  expect(visited).not.toContain('Message')
  await page.mouse.click(2, 2)
  expect(await statuses()).toEqual(['pending'])
})

test('a held Escape denies one question and not the next', async () => {
  const { page, find, turn, statuses, focused } = await open({ dialog: true })
  await turn('first', 'second')
  await expect.poll(focused).toBe('deny')
  await page.keyboard.down('Escape')
  await find('[role=dialog] ::-p-text(second)')
  await page.keyboard.down('Escape')
  await page.keyboard.up('Escape')
  expect([await statuses(), await focused()]).toEqual([['denied', 'pending'], 'deny'])
})

test('after an answer, focus stays on the card', async () => {
  const { turn, press, focused } = await open()
  await turn('first')
  await press('Deny')
  await expect.poll(focused).toBe('tool-call')
})
