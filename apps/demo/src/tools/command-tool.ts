import { defineTool, type Tool } from '@callgate/core'
import { z } from 'zod'
import { PROGRAMS } from './shell/programs.js'
import { runLine } from './shell/run-line.js'
import { labelBy } from './short-label.js'
import type { Workspace } from './workspace.js'

export function commandTool(workspace: Workspace): Tool {
  return defineTool({
    name: 'run_command',
    description: `Runs a line in a small shell that sees only the workspace. It has pipes, &&, ||, > and ${[...PROGRAMS.keys()].join(', ')}.`,
    kind: 'shell',
    confirmAlwaysAllow: 'Commands can overwrite and delete files.',
    getArgumentsShortLabel: labelBy('command'),
    input: z.object({ command: z.string().min(1) }),
    async execute({ command }, { signal, progress, output: print }) {
      const { output, ok } = await runLine(command, { workspace, signal, progress }, print)
      if (!ok) throw new Error(`Error: the command failed.\n${output}`.trim())
      return output || 'The command finished with no output.'
    },
  })
}
