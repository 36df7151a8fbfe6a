import type { Prompt } from '@callgate/core'

/** One question of the `AskUserQuestion` tool. The runtime has checked it against the tool's schema. */
export interface UserQuestion {
  question: string
  header: string
  options: { label: string; description?: string }[]
  multiSelect?: boolean
}

/** A form with two fields for each question: its options, and an answer in the person's own words. */
export function formOf(questions: UserQuestion[], otherAnswer: string): Prompt {
  const fields = questions.flatMap(({ question, options, multiSelect }, index) => {
    const choices = options.map(({ label, description }) => ({ const: label, title: label, description }))
    const choice = multiSelect
      ? { type: 'array', uniqueItems: true, items: { anyOf: choices } }
      : { type: 'string', oneOf: choices }
    return [
      [`choice${index}`, { ...choice, title: question }],
      [`other${index}`, { type: 'string', title: otherAnswer }],
    ]
  })
  const message = questions.map(({ header }) => header).join(', ')
  return { message, schema: { type: 'object', properties: Object.fromEntries(fields) } }
}

/** The form's reply as the tool takes it: by the text of each question that was answered. */
export function answersOf(questions: UserQuestion[], content: unknown): Record<string, string> {
  const reply = Object(content) as Record<string, unknown>
  const answers = questions.map(({ question }, index) => {
    const given = [reply[`choice${index}`], reply[`other${index}`]].flat().filter(Boolean)
    return [question, given.join(', ')] as const
  })
  return Object.fromEntries(answers.filter(([, answer]) => answer))
}
