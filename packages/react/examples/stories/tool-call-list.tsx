import { createGate, type Tool } from '@callgate/core'
import { GateProvider, ToolCallList, type ToolCallListProps } from '@callgate/react'
import { useState } from 'react'

const pathIn = (text: string): string => JSON.parse(text).path

const tools: Tool[] = [
  {
    name: 'read_file',
    kind: 'read',
    getArgumentsShortLabel: (text) => ({ label: pathIn(text), hasMore: false }),
    handler(text) {
      if (pathIn(text).endsWith('.bak')) throw new Error('There is no such file.')
      return `The text of ${pathIn(text)}`
    },
  },
  { name: 'write_file', kind: 'write', handler: (text) => `Wrote ${pathIn(text)}` },
]

/** A gate that is given one model turn. In an app, the events come from a format such as `openaiChat.read`. */
function useTurn(calls: [name: string, args: object][]) {
  return useState(() => {
    const gate = createGate({ tools, modes: { read_file: 'always-allow' } })
    void gate.ingest(
      calls.flatMap(([name, args], index) => [
        { type: 'start', ref: `${index}`, name },
        { type: 'end', ref: `${index}`, text: JSON.stringify(args) },
      ]),
    )
    return gate
  })[0]
}

export function AnAgentAtWork(props: ToolCallListProps) {
  const gate = useTurn([
    ['read_file', { path: 'src/index.ts' }],
    ['read_file', { path: 'src/retry.ts' }],
    ['read_file', { path: 'src/queue.ts' }],
    ['read_file', { path: 'README.md' }],
    ['read_file', { path: 'src/retry.bak' }],
    ['write_file', { path: 'src/retry.ts', content: 'export const ATTEMPTS = 3' }],
  ])
  return (
    <GateProvider gate={gate}>
      <ToolCallList {...props} />
    </GateProvider>
  )
}

export function ParallelCalls(props: ToolCallListProps) {
  const gate = useTurn([
    ['write_file', { path: 'notes/monday.md', content: 'Plan' }],
    ['write_file', { path: 'notes/friday.md', content: 'Review' }],
  ])
  return (
    <GateProvider gate={gate}>
      <ToolCallList {...props} />
    </GateProvider>
  )
}

export function LongChat(props: ToolCallListProps) {
  const gate = useTurn(
    Array.from({ length: 60 }, (_, day) => ['read_file', { path: `logs/day-${day + 1}.txt` }]),
  )
  return (
    <GateProvider gate={gate}>
      <ToolCallList {...props} />
    </GateProvider>
  )
}
