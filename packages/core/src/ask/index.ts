import type { Prompt } from '../calls/prompt.js'
import type { Tool } from '../tools/tool.js'
import { isRecord } from '../values/records.js'

interface Question {
  question: string
  choices?: string[]
  multiple?: boolean
  allowOther?: boolean
}

const MAX_CHOICES = 20

const PARAMETERS = {
  type: 'object',
  properties: {
    question: { type: 'string', description: 'One clear question.' },
    choices: {
      type: 'array',
      items: { type: 'string' },
      description: `Two to ${MAX_CHOICES} short answers to pick from. Leave out to get free text.`,
    },
    multiple: { type: 'boolean', description: 'The user may pick several choices.' },
    allowOther: {
      type: 'boolean',
      description: 'The user may write an answer that is not among the choices.',
    },
  },
  required: ['question'],
}

const isText = (value: unknown): boolean => typeof value === 'string' && value.trim() !== ''

function faultIn(args: unknown): string | undefined {
  if (!isRecord(args) || !isText(args.question)) return 'question must be text.'
  // Models write null or an empty list for what they mean to leave out.
  const choices = args.choices ?? []
  if (!Array.isArray(choices) || !choices.every(isText)) return 'choices must be a list of texts.'
  return choices.length > MAX_CHOICES ? `Offer at most ${MAX_CHOICES} choices.` : undefined
}

function promptFor({ question, choices, multiple, allowOther }: Question): Prompt {
  const text = { type: 'string', minLength: 1 }
  const options = [...new Set(choices)].map((choice) => ({ const: choice, title: choice }))
  const one = options.length ? { anyOf: allowOther === true ? [...options, text] : options } : text
  const answer =
    options.length && multiple === true ? { type: 'array', items: one, minItems: 1, uniqueItems: true } : one
  return {
    message: question,
    schema: { type: 'object', properties: { answer }, required: ['answer'], additionalProperties: false },
  }
}

/**
 * Makes the tool with which a model asks the person a question, with choices or for free text. It needs no
 * permission, and its question survives a reload. The model reads `{ action, content: { answer } }`.
 */
export function askUserTool(words: Partial<Pick<Tool, 'name' | 'title' | 'description'>> = {}): Tool {
  return {
    name: 'ask_user',
    title: 'Ask a question',
    description:
      'Ask the user a question, and wait for the answer. Use it only when you cannot go on without one. ' +
      'The action of the result is "accept" with the answer, "decline" if the user would not say, or "cancel" if nobody answered.',
    ...words,
    parameters: PARAMETERS,
    validate(args) {
      const error = faultIn(args)
      return error ? { error } : {}
    },
    checkAutoAction: () => ({ action: 'allow' }),
    describe: (args) => (args as Question).question,
    prompt: (args) => promptFor(args as Question),
  }
}
