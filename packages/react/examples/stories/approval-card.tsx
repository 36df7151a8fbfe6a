import { createGate, type Answer, type GateOptions, type Tool } from '@callgate/core'
import { shellMatcher } from '@callgate/core/shell'
import {
  ApprovalCard,
  GateProvider,
  ToolCall,
  usePendingCalls,
  type ApprovalCardProps,
} from '@callgate/react'
import { useState } from 'react'

type Props = Partial<ApprovalCardProps>

/** The question while the call waits, and then what came of it. */
function Asking({ callKey, ...props }: Props) {
  const isPending = usePendingCalls().some((call) => call.key === callKey)
  return isPending ? (
    <ApprovalCard {...props} callKey={callKey} />
  ) : (
    <ToolCall callKey={callKey} defaultOpen />
  )
}

/** A gate on which the model has just called a tool. In an app, pass the model's stream to `gate.ingest`. */
function useCall(tool: Tool, args: object, options?: GateOptions) {
  return useState(() => {
    const gate = createGate({ tools: [tool], ...options })
    void gate.run({ name: tool.name, args })
    return { gate, callKey: gate.getCalls()[0]?.key }
  })[0]
}

const runCommand: Tool = {
  name: 'run_command',
  kind: 'shell',
  handler: (text) => `Ran ${JSON.parse(text).command}`,
}

const writeFile: Tool = {
  name: 'write_file',
  kind: 'write',
  validate: (_, text) => (/^src\//.test(JSON.parse(text).path) ? {} : { error: 'path: must be inside src/' }),
  handler: (text) => `Wrote ${JSON.parse(text).path}`,
}

const refund: Tool = {
  name: 'issue_refund',
  providerName: 'Billing',
  claims: ['idempotent'],
  handler: (text) => `Refunded €${JSON.parse(text).amount}`,
}

const deleteFile: Tool = {
  name: 'delete_file',
  confirmAlwaysAllow: 'Deleted files do not go to the bin, and cannot be brought back.',
  handler: (text) => `Deleted ${JSON.parse(text).path}`,
}

const checkRepository: Tool = {
  ...runCommand,
  suggestRules: () => [
    {
      label: 'checking the repository',
      rules: ['git status', 'git log'].map((command) => ({
        action: 'allow',
        tool: 'run_command',
        match: { command: { command } },
      })),
    },
  ],
}

export function Command(props: Props) {
  const { gate, callKey } = useCall(
    runCommand,
    { command: 'git status --short' },
    { matchers: [shellMatcher] },
  )
  return (
    <GateProvider gate={gate}>
      <Asking {...props} callKey={callKey} />
    </GateProvider>
  )
}

export function Write(props: Props) {
  const { gate, callKey } = useCall(writeFile, {
    path: 'src/retry.ts',
    content: 'export const ATTEMPTS = 3\n',
  })
  return (
    <GateProvider gate={gate}>
      <Asking {...props} callKey={callKey} />
    </GateProvider>
  )
}

export function Countdown(props: Props) {
  const { gate, callKey } = useCall(refund, { order: 'A-1042', amount: 12 }, { timeoutMs: 90_000 })
  return (
    <GateProvider gate={gate}>
      <Asking {...props} callKey={callKey} />
    </GateProvider>
  )
}

export function NeedsAHuman(props: Props) {
  const { gate, callKey } = useCall(
    refund,
    { order: 'A-1042', amount: 129.5 },
    { managed: { ask: ['issue_refund'] } },
  )
  return (
    <GateProvider gate={gate}>
      <Asking {...props} callKey={callKey} />
    </GateProvider>
  )
}

export function DangerousTool(props: Props) {
  const { gate, callKey } = useCall(deleteFile, { path: 'notes/draft.md' })
  return (
    <GateProvider gate={gate}>
      <Asking {...props} callKey={callKey} />
    </GateProvider>
  )
}

export function LabelledSuggestion(props: Props) {
  const { gate, callKey } = useCall(
    checkRepository,
    { command: 'git status --short' },
    { matchers: [shellMatcher] },
  )
  return (
    <GateProvider gate={gate}>
      <Asking {...props} callKey={callKey} />
    </GateProvider>
  )
}

export function FromProps(props: Props) {
  const [answer, setAnswer] = useState<Answer>()
  if (answer) return <output>Your handler got {JSON.stringify(answer)}</output>
  return (
    <ApprovalCard
      {...props}
      call={{ name: 'send_email', args: { to: 'team@example.com' } }}
      onRespond={setAnswer}
    />
  )
}

export function AnswerLost(props: Props) {
  const [answers, setAnswers] = useState<Answer[]>([])
  if (answers[1]) return <output>The second try arrived: {answers[1].action}</output>
  return (
    <ApprovalCard
      {...props}
      call={{ name: 'send_email', args: { to: 'team@example.com' } }}
      onRespond={(answer) => {
        setAnswers([...answers, answer])
        return answers.length === 0 ? { accepted: false, code: 'unavailable' } : { accepted: true }
      }}
    />
  )
}

export function WatchOnly(props: Props) {
  return (
    <ApprovalCard {...props} call={{ name: 'send_email', args: { to: 'team@example.com' }, scopes: [] }} />
  )
}
