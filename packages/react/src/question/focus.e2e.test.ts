import { describe, expect, test } from 'vitest'
import { chatOpener, middleOf } from '../test-support/open-chat.js'

const open = chatOpener()

describe.each([
  ['inline', {}],
  ['in a dialog', { dialog: true }],
  ['in a host’s renderer', { custom: true }],
  ['built from the parts, on a host’s kit', { kit: true }],
])('a question %s', (_, form) => {
  test('takes neither focus nor keys from someone typing', async () => {
    const { page, composer, turn, button, statuses } = await open(form)
    await composer.click()
    await page.keyboard.type('hel')
    await turn(['first'])
    await button('Allow').waitFor()
    await page.keyboard.type('lo \n')
    await page.keyboard.press('Escape')
    expect([await composer.inputValue(), await statuses()]).toEqual(['hello \n', ['pending']])
    await button('Allow').click()
    await expect.poll(statuses).toEqual(['succeeded'])
  })

  test('is not answered by a click, or a touch, that began before it appeared', async () => {
    const { page, turn, button, statuses } = await open(form, { hasTouch: true })
    const clear = () => page.evaluate(() => window.chat.gate.remove({ group: 'message' }))
    await turn(['first'])
    const [x, y] = await middleOf(button('Allow'))
    await clear()

    await page.mouse.move(x, y)
    await page.mouse.down()
    await turn(['first'])
    await page.mouse.up()
    expect(await statuses()).toEqual(['pending'])
    await clear()

    const touch = await page.context().newCDPSession(page)
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] })
    await turn(['first'])
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
    expect(await statuses()).toEqual(['pending'])

    await button('Deny').tap()
    await expect.poll(statuses).toEqual(['denied'])
  })

  test('is not answered by a click that queued while the page was busy', async () => {
    const { page, turn, button, statuses } = await open(form)
    const timestamp = Date.now() / 1000
    await turn(['first'])
    const [x, y] = await middleOf(button('Allow'))
    const input = await page.context().newCDPSession(page)
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await input.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1, timestamp })
    expect(await statuses()).toEqual(['pending'])
  })

  test('is not answered by the second half of a double click, but is by the next click', async () => {
    const { page, turn, button, statuses } = await open(form)
    await turn(['first'])
    await button('Allow').click()
    await turn(['second'])
    await page.mouse.move(...(await middleOf(button('Allow'))))
    await page.mouse.down({ clickCount: 2 })
    await page.mouse.up({ clickCount: 2 })
    expect(await statuses()).toEqual(['succeeded', 'pending'])
    await page.mouse.down()
    await page.mouse.up()
    await expect.poll(statuses).toEqual(['succeeded', 'succeeded'])
  })

  test.each(['Enter', 'Space'])(
    'is not answered by %s held from before, but is by a fresh press',
    async (key) => {
      const { page, turn, button, statuses } = await open(form)
      await page.keyboard.down(key)
      await turn(['first'])
      await button('Allow').focus()
      await page.keyboard.down(key)
      await page.keyboard.up(key)
      expect(await statuses()).toEqual(['pending'])
      await page.keyboard.press(key)
      await expect.poll(statuses).toEqual(['succeeded'])
    },
  )

  test('is not answered by the spaces of a sentence, but is by a key after Tab', async () => {
    const { page, turn, button, statuses } = await open(form)
    await turn(['first'])
    await button('Deny').focus()
    await page.keyboard.type('one more thing\n')
    expect(await statuses()).toEqual(['pending'])
    await page.keyboard.press('Shift+Tab')
    await page.keyboard.press('Space')
    await expect.poll(statuses).toEqual(['succeeded'])
  })

  test('is not answered by a button that has just slid under the pointer, but is once it has rested', async () => {
    const { page, turn, button, statuses, pressAfter } = await open(form)
    await turn(['first'])
    const [x, y] = await middleOf(button('Allow'))
    await page.mouse.move(x, y + 60)
    await pressAfter([x, y + 60], () =>
      page.evaluate(() => {
        const moved =
          document.querySelector<HTMLElement>('[role=dialog]') ?? document.querySelector('section')!
        moved.style.translate = '0 60px'
      }),
    )
    expect(await statuses()).toEqual(['pending'])
    await page.waitForTimeout(600)
    await page.mouse.down()
    await page.mouse.up()
    await expect.poll(statuses).toEqual(['succeeded'])
  })

  test('takes a click with no press behind it at once, as from a screen reader', async () => {
    const { turn, button, statuses } = await open(form)
    await turn(['first'])
    await button('Allow').evaluate((element: HTMLElement) => element.click())
    await expect.poll(statuses).toEqual(['succeeded'])
  })
})

test('a held Escape denies one question and not the next', async () => {
  const { page, turn, statuses, focused } = await open({ dialog: true })
  await turn(['first', 'second'])
  await expect.poll(focused).toBe('deny')
  await page.keyboard.down('Escape')
  await page.getByRole('dialog', { name: /second/ }).waitFor()
  await page.keyboard.down('Escape')
  expect([await statuses(), await focused()]).toEqual([['denied', 'pending'], 'deny'])
})

test('a dialog that waited for a typist takes focus when they leave the draft, and gives it back', async () => {
  const { page, composer, turn, focused, statuses } = await open({ dialog: true })
  await composer.fill('draft')
  await turn(['first'])
  await page.keyboard.press('Shift+Tab')
  await expect.poll(focused).toBe('deny')
  expect(await page.getByRole('dialog').getAttribute('aria-modal')).toBe('true')
  await page.keyboard.press('Enter')
  await expect.poll(statuses).toEqual(['denied'])
  await expect.poll(focused).toBe('Message')
})

test.each([false, true])(
  'a dialog holds focus and ignores a click outside (shadow root: %s)',
  async (shadow) => {
    const { page, turn, focused, statuses } = await open({ dialog: true, shadow })
    await turn(['first'])
    await expect.poll(focused).toBe('deny')
    for (const key of ['Tab', 'Shift+Tab']) {
      const visited = []
      do {
        await page.keyboard.press(key)
        visited.push(await focused())
      } while (visited.at(-1) !== 'deny' && visited.length < 20)
      expect(visited).toHaveLength(6)
      expect(visited).toEqual(expect.arrayContaining(['allow', 'allow-session', 'stop-all', 'more-choices']))
    }
    await page.mouse.click(2, 2)
    expect(await statuses()).toEqual(['pending'])
  },
)

test('the keyboard alone passes a warning, denies with a reason and keeps its place', async () => {
  const { page, composer, turn, focused, statuses } = await open()
  const tabTo = async (part: string) => {
    for (let presses = 0; presses < 12 && (await focused()) !== part; presses++)
      await page.keyboard.press('Tab')
    expect(await focused()).toBe(part)
  }
  await composer.focus()
  await turn(['wipe', 'second'])
  const pick = async (part: string) => {
    await tabTo('more-choices')
    await page.keyboard.press('Enter')
    await tabTo(part)
  }
  await pick('allow-always')
  await page.keyboard.down('Enter')
  await expect.poll(focused).toBe('cancel')
  await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  await page.keyboard.press('Escape')
  await expect.poll(focused).toBe('more-choices')
  expect(await statuses()).toEqual(['pending', 'pending'])

  await pick('allow-always')
  await page.keyboard.press('Space')
  await expect.poll(focused).toBe('cancel')
  await tabTo('confirm')
  await page.keyboard.press('Enter')
  await expect.poll(focused).toBe('tool-call')
  await pick('deny-with-reason')
  await page.keyboard.press('Enter')
  await page.keyboard.type('Not now\n')
  await expect.poll(statuses).toEqual(['succeeded', 'denied'])
  expect(await focused()).toBe('tool-call')
})

test.each([
  ['inline', {}],
  ['in a dialog', { dialog: true }],
])('%s, Enter on Allow counts just after typing in the question’s own field', async (_, form) => {
  const { page, turn, button, choose, statuses } = await open(form)
  await turn(['first'])
  await choose('Edit')
  await page.getByRole('textbox', { name: /path/i }).pressSequentially('b')
  await button('Allow with changes').press('Enter')
  await expect.poll(statuses).toEqual(['succeeded'])
})
