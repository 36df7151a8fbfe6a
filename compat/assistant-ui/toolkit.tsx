import type { ToolDefinition, Toolkit } from '@assistant-ui/react'
import { toolOutput, type Gate, type Tool } from '@callgate/core'
import { ToolCallList } from '@callgate/react'

const gated = (gate: Gate, { name, description, parameters = {} }: Tool): ToolDefinition => ({
  type: 'frontend',
  display: 'standalone', // a question must not be folded away
  description,
  parameters: { type: 'object', ...parameters },
  render: ({ toolCallId }) => <ToolCallList group={toolCallId} />,
  async execute(args, { toolCallId: id, abortSignal: signal }) {
    const { text, isError } = toolOutput(await gate.run({ id, name, args, group: id }, { signal }))
    return isError ? Promise.reject(new Error(text)) : text
  },
})
export const toolkitOf = (gate: Gate): Toolkit =>
  Object.fromEntries(gate.getTools().map((tool) => [tool.name, gated(gate, tool)]))
