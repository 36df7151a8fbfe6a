import { describeTool } from '@callgate/adapters/ai-sdk'
import { tool } from 'ai'
import { setTimeout as sleep } from 'node:timers/promises'
import { z } from 'zod'

// Each conversation gets a few files in the server's memory, so that no tool touches the disk.
const workspaces = new Map<string, Map<string, string>>()

function workspaceOf(conversationId: string): Map<string, string> {
  const files =
    workspaces.get(conversationId) ??
    new Map([
      ['notes/todo.md', 'Water the plants'],
      ['secrets/key.txt', 'not for the model'],
    ])
  workspaces.set(conversationId, files)
  return files
}

const path = z.string().describe('A path such as notes/todo.md')
const pathLabel = (argString: string) => ({ label: JSON.parse(argString).path, hasMore: false })

/** The tools of one conversation. */
export function createTools(conversationId: string) {
  const files = workspaceOf(conversationId)
  const contentOf = (name: string): string => {
    const content = files.get(name)
    if (content === undefined)
      throw new Error(`There is no ${name}. The files are: ${[...files.keys()].join(', ')}`)
    return content
  }

  return {
    readFile: describeTool(
      tool({
        description: 'Reads a file.',
        inputSchema: z.object({ path }),
        execute: ({ path }) => contentOf(path),
      }),
      { kind: 'read', getArgumentsShortLabel: pathLabel },
    ),
    appendLine: describeTool(
      tool({
        description: 'Adds a line to a file, and makes the file if there is none.',
        inputSchema: z.object({ path, line: z.string() }),
        execute({ path, line }) {
          files.set(path, files.has(path) ? `${files.get(path)}\n${line}` : line)
          return `Added a line to ${path}.`
        },
      }),
      { kind: 'write' },
    ),
    deleteFile: describeTool(
      tool({
        description: 'Deletes a file.',
        inputSchema: z.object({ path }),
        execute({ path }) {
          contentOf(path)
          files.delete(path)
          return `Deleted ${path}.`
        },
      }),
      { confirmAlwaysAllow: 'A deleted file cannot be brought back.', getArgumentsShortLabel: pathLabel },
    ),
    wait: tool({
      description: 'Waits for some seconds.',
      inputSchema: z.object({ seconds: z.number().min(0).max(120) }),
      execute: ({ seconds }, { abortSignal }) =>
        sleep(seconds * 1000, 'The wait is over.', { signal: abortSignal }),
    }),
    // With no `execute`, it runs in the browser.
    getTimeZone: tool({ description: "Gives the user's time zone.", inputSchema: z.object({}) }),
  }
}
