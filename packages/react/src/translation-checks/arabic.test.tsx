import type { Call } from '@callgate/core'
import { act, fireEvent, render, screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { arabic } from '../../examples/translations/arabic.js'
import { GateProvider, ToolCallList, ToolSettings } from '../index.js'
import { sampleCall, STATUSES } from '../test-support/sample-calls.js'
import { sampleGate } from '../test-support/sample-gate.js'

// The data has no Latin letters but these, so any other Latin word on the page is a missed string.
const DATA_WORDS = /\b(old|new|JSON)\b|\\n/g
const name = 'أداة'
const long = 'سطر\n'.repeat(99)
const rule = { action: 'allow', tool: name, match: { مسار: { path: 'مجلد' }, عدد: { equals: 1 } } } as const

const CALLS: Partial<Call>[] = [
  ...STATUSES.map((status) => ({
    status,
    startedAt: 1,
    ...(sampleCall({ status }).error && {
      error: { code: sampleCall({ status }).error!.code, message: 'خطأ' },
    }),
    ...(status === 'denied' && { decision: { action: 'deny', by: 'timeout' } as const }),
  })),
  {
    status: 'succeeded',
    edited: true,
    result: [
      { type: 'image', data: 'AAAA' },
      { type: 'text', text: long },
    ],
  },
  { status: 'succeeded', result: '', decision: { action: 'allow', by: 'rule', rules: [rule] } },
  { status: 'allowed', remote: true, delivery: { status: 'failed', message: 'خطأ' } },
  { turn: 'معا', warning: true, deadline: Date.now() + 1e6, suggestions: [{ rules: [rule] }] },
  { turn: 'معا', needsHuman: true, providerName: 'مزود', args: { old: `${long}أ`, new: `${long}ب\n` } },
  { summary: 'وصف', preview: { error: 'خطأ' }, draft: '{}', approvers: 3, approvals: [{ id: 'أ', at: 0 }] },
  { status: 'running', prompt: { id: '1', message: 'سؤال', from: 'مزود' } },
  { status: 'running', parentKey: '0', prompt: { id: '1', message: 'سؤال', url: 'عنوان' } },
  { scopes: [], args: { نص: long }, uncovered: [{ argument: 'نص', start: 0, end: 3 }] },
] as Partial<Call>[]

function latinWords(): string[] {
  const spoken = [...document.querySelectorAll('*')].flatMap((element) =>
    ['aria-label', 'aria-valuetext', 'title', 'alt', 'placeholder'].map((name) => element.getAttribute(name)),
  )
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  while (walker.nextNode()) spoken.push(walker.currentNode.textContent)
  return (
    spoken
      .join(' ')
      .replace(DATA_WORDS, '')
      .match(/[a-z]+/gi) ?? []
  )
}

async function tour(strings: Partial<typeof arabic>): Promise<string[]> {
  const gate = sampleGate(
    CALLS.map((fields, index) =>
      sampleCall({ key: `${index}`, name, args: { عدد: 1 }, result: 1, ...fields } as Call),
    ),
    {
      connection: 'offline',
      storageError: { operation: 'write', message: 'خطأ' },
      tools: [
        {
          id: name,
          name,
          mode: 'confirm',
          warning: true,
          lock: 'managed-ask',
          claims: ['read-only'],
          registered: true,
        },
      ],
      rules: [rule],
      grants: [{ id: '1', at: 1, scope: 'session', rule }],
    },
  )
  render(
    <GateProvider gate={gate} strings={strings}>
      <ToolCallList />
      <ToolSettings />
    </GateProvider>,
  )
  await screen.findByText(arabic.noFinalLineBreak, {}, { timeout: 30_000 })
  const words = latinWords()
  const menu = '[data-cg-part=turn][role=group] > :first-child [data-cg-part=more-choices]'
  for (const selector of [
    '[aria-expanded=false]:not([data-cg-part=more-choices])',
    '[aria-pressed=false]',
    menu,
    '[data-cg-part=allow-always]',
    '[data-cg-part=cancel]',
    menu,
    '[data-cg-part=deny-with-reason]',
    '[data-cg-part=back]',
    menu,
    '[data-cg-part=edit]',
  ]) {
    const controls = [...document.querySelectorAll(selector)]
    expect(controls, selector).not.toEqual([])
    for (const control of controls) {
      if (!document.querySelector('[data-cg-dialog]') || selector.includes('cancel')) fireEvent.click(control)
    }
    await act(() => vi.dynamicImportSettled())
    words.push(...latinWords())
  }
  return [...new Set(words)]
}

test('in Arabic no English is left, in any status, form, dialog or label', async () => {
  expect(await tour(arabic)).toEqual([])
})

test('a string that a translation leaves out is shown in English', async () => {
  expect(await tour({ ...arabic, warningCancel: undefined })).toEqual(['Cancel'])
})
