import { onTestFinished } from 'vitest'
import { createGate, type Call, type Gate, type GateOptions, type Tool } from '../index.js'
import { shellMatcher } from '../shell/index.js'
import { idle } from './gates.js'

// The handlers run nothing: commands are only judged.
const KINDS = {
  bash: 'shell',
  read: 'read',
  grep: 'read',
  glob: 'read',
  write: 'write',
  edit: 'write',
  other: undefined,
}
export const TOOLS: Tool[] = Object.entries(KINDS).map(([name, kind]) => ({
  name,
  kind,
  handler: () => 'ok',
}))

/** A call: a command line for `bash`, or a tool's name and arguments. */
export type Given = string | [name: string, args: object]

const inputOf = (given: Given) =>
  typeof given === 'string' ? { name: 'bash', args: { command: given } } : { name: given[0], args: given[1] }

/** A gate with file and command tools, and a person who takes the first grant on offer. */
export function codingGate(options: GateOptions = {}) {
  const gate: Gate = createGate({ tools: TOOLS, matchers: [shellMatcher], ...options })
  onTestFinished(() => gate.dispose())

  async function ask(given: Given): Promise<Call> {
    const index = gate.getCalls().length
    void gate.run(inputOf(given))
    await idle()
    return gate.getCalls()[index]!
  }

  async function grant(...calls: Given[]): Promise<void> {
    for (const given of calls) {
      const { key, status, suggestions } = await ask(given)
      if (status !== 'pending') continue
      const rule = suggestions?.[0]?.rules
      const receipt = await gate.respond(key, {
        action: 'allow',
        acknowledged: true,
        ...(rule && { scope: 'always', rule }),
      })
      if (!receipt.accepted) throw new Error(receipt.reason)
      await idle()
    }
  }

  const action = async (given: Given) => (await gate.explain(inputOf(given))).action
  return { gate, ask, grant, action }
}

/** One case a line; `⏎` stands for a line break inside a case, and `§` for a dollar sign. */
export const lines = (text: TemplateStringsArray): string[] =>
  text.raw[0]!.trim()
    .split('\n')
    .map((line) => line.trim().replaceAll('⏎', '\n').replaceAll('§', '$'))

/** Cases of the form `seen => later`. */
export const pairs = (text: TemplateStringsArray) =>
  lines(text).map((line) => line.split(' => ') as [string, string])
