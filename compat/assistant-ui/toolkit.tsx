import type { Toolkit } from '@assistant-ui/react'
import { toolOutput, type Gate } from '@callgate/core'
import { ToolCallList } from '@callgate/react'

export function toolkitOf(gate: Gate): Toolkit {
  const toolkit: Toolkit = {}
  for (const { name, description, parameters } of gate.getTools())
    toolkit[name] = {
      type: 'frontend',
      display: 'standalone', // a question must not be folded away
      description,
      parameters: { type: 'object', ...parameters },
      render: ({ toolCallId }) => <ToolCallList group={toolCallId} />,
      async execute(args, { toolCallId: id, abortSignal: signal }) {
        const { text, isError } = toolOutput(await gate.run({ id, name, args, group: id }, { signal }))
        return isError ? Promise.reject(new Error(text)) : text
      },
    }
  return toolkit
}
