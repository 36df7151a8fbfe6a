import { call, firstNamed, lastResult, say, type Script, type Scripts } from './script.js'

const orderIn = (prompt: string): string => /order #?(\d+)/i.exec(prompt)?.[1] ?? '1182'

function* refund(prompt: string): Script {
  const amount = /€\s?([\d,]+(?:\.\d+)?)|([\d,]+(?:\.\d+)?) ?(?:€|eur)/i.exec(prompt)
  if (!amount) return 'How much? Try “Refund €99 on order 1182”.'
  const amountCents = Math.round(Number((amount[1] ?? amount[2])!.replaceAll(',', '')) * 100)
  const [result] = yield call('I’ll send the money back.', 'refund_order', {
    order: orderIn(prompt),
    amountCents,
  })
  return lastResult(result)
}

function* email(prompt: string): Script {
  const to = /[\w.+-]+@[\w.-]*\w/.exec(prompt)?.[0] ?? 'office@example.com'
  const body =
    'Hello,\n\nWe are sorry that your teapot arrived cracked.\nWe will put it right this week.\n\nThe Teashop'
  const [result] = yield call('Here is a draft. You can edit it first.', 'send_email', {
    to,
    subject: 'About your order',
    body,
  })
  return lastResult(result)
}

function* lookUp(prompt: string): Script {
  const search = /\d{3,}/.exec(prompt)?.[0] ?? /(\w+)\W*$/.exec(prompt)?.[1] ?? 'example.com'
  const [result] = yield call('I’ll ask the order database.', 'query_orders', {
    search,
    apiKey: 'demo-key-7f3a91c2',
  })
  const orders = JSON.parse(lastResult(result)) as Record<string, string>[]
  return (
    orders.map(({ order, item, state }) => `Order ${order}: ${item}, ${state}.`).join('\n') ||
    'No order matches.'
  )
}

function* ask(prompt: string): Script {
  const question = `What should we offer for order ${orderIn(prompt)}?`
  const choices = ['A full refund', 'A replacement', 'A voucher']
  const [result] = yield call('That is your decision.', 'ask_user', { question, choices, allowOther: true })
  const { content } = JSON.parse(lastResult(result)) as { content?: { answer: string } }
  return content ? `Noted: ${content.answer}.` : 'No answer, so I’ve offered nothing.'
}

function* delegate(prompt: string): Script {
  const [result] = yield call('I’ll hand this to the returns agent.', 'returns_agent', {
    order: orderIn(prompt),
  })
  return lastResult(result)
}

const SCRIPTS: Scripts = [
  [/\b(refund|pay back)\b/i, refund],
  [/\b(e-?mail|mail|write|apologi[sz]e)\b/i, email],
  [/\b(look ?up|find|search|query)\b/i, lookUp],
  [/\b(ask|offer|what should)\b/i, ask],
  [/\b(settle|handle|returns?|agent)\b/i, delegate],
]

const HELP =
  'I’m a script, not an AI, so I go by keywords. I can look up an order, refund it, send an e-mail, ask what to offer, or hand an order to the returns agent. ' +
  'Try “Refund €99 on order 1182”, or connect a real model under Model.'

/** The support desk's script for a prompt. */
export const deskScriptFor = (prompt: string): Script => firstNamed(SCRIPTS, prompt)?.(prompt) ?? say(HELP)
