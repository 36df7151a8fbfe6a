import type { ChatMessage } from '@callgate/adapters/openai'
import type { Scenario } from '../../chat/scenario.js'
import type { Model } from '../model.js'
import { pacedResponse } from '../paced-response.js'
import { chatEvents } from './events.js'
import { refusalOf } from './provider-rules.js'
import type { Reply } from './script.js'
import { scriptFor } from './scripts.js'

export const SCRIPTED_NAME = 'Scripted model'
export const CHUNK_MS = 25

/** The gate's words for a call that did not run, and those of the demo's tools for a failure. */
const SETBACK = /^(The call was (denied|cancelled|interrupted)|Invalid arguments|Unknown tool|Error:)/m

function afterSetback(results: string[], setbacks: string[]): Reply {
  const reason = /^The call was denied by the user.* Reason: ([^]+)/.exec(setbacks[0]!)?.[1]
  const others = results.length - setbacks.length
  const rest = others > 0 ? ` The other ${others === 1 ? 'call' : `${others} calls`} went through.` : ''
  const said = reason
    ? `Understood. You said “${reason}”, so I’ve left that alone.`
    : `I stopped there. ${setbacks[0]}`
  return { text: said + rest }
}

/** Keeps no state, as a provider keeps none: it plays the script again with the results that the history holds. */
function nextReply(messages: ChatMessage[], scenario?: Scenario): Reply {
  const start = messages.findLastIndex(({ role }) => role === 'user')
  const rounds: string[][] = []
  for (const { role, content } of messages.slice(start + 1)) {
    if (role === 'tool') rounds.at(-1)?.push(String(content))
    else rounds.push([])
  }
  const script = scriptFor(String(messages[start]?.content ?? ''), scenario)
  let step = script.next([])
  for (const results of rounds) {
    const setbacks = results.filter((result) => SETBACK.test(result))
    if (setbacks.length > 0) return afterSetback(results, setbacks)
    step = script.next(results)
  }
  return step.done ? { text: step.value ?? 'Done.' } : step.value
}

/** Not an AI: it matches keywords. It speaks OpenAI's chat format, and refuses what OpenAI would refuse. */
export const scriptedModel: Model = {
  name: SCRIPTED_NAME,
  format: 'openaiChat',
  async request({ messages, tools, scenario }) {
    const refusal = refusalOf('openaiChat', messages)
    if (refusal) return refusal
    const { text, calls } = nextReply(messages as ChatMessage[], scenario)
    const offered = (tools as { function: { name: string } }[]).map((tool) => tool.function.name)
    const missing = calls?.find(({ name }) => !offered.includes(name))
    const events = missing
      ? chatEvents(`That needs \`${missing.name}\`, which is disabled. You can turn it on under Tools.`)
      : chatEvents(text, calls)
    return pacedResponse(events, CHUNK_MS)
  },
}
