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
const file = { label: 'File' }

/** The tools of one conversation. */
export function createTools(conversationId: string) {
  const files = workspaceOf(conversationId)
  const contentOf = (name: string): string => {
    const content = files.get(name)
    if (content === undefined)
      throw new Error(`There is no ${name}. The files are: ${[...files.keys()].join(', ')}`)
    return content
  }
  const withLine = (name: string, line: string): string =>
    files.has(name) ? `${files.get(name)}\n${line}` : line

  return {
    readFile: describeTool(
      tool({
        description: 'Reads a file.',
        inputSchema: z.object({ path }),
        execute: ({ path }) => contentOf(path),
      }),
      { kind: 'read', title: 'Read a file', describe: ({ path }) => `Read ${path}`, fields: { path: file } },
    ),
    appendLine: describeTool(
      tool({
        description: 'Adds a line to a file, and makes the file if there is none.',
        inputSchema: z.object({ path, content: z.string() }),
        execute({ path, content }) {
          files.set(path, withLine(path, content))
          return `Added a line to ${path}.`
        },
      }),
      {
        kind: 'write',
        title: 'Add a line',
        describe: ({ path, content }) => `Add “${content}” to ${path}`,
        fields: { path: file, content: { label: 'Line' } },
        preview: ({ path, content }) => ({
          diffs: [{ path, before: files.get(path) ?? null, after: withLine(path, content) }],
        }),
      },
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
      {
        title: 'Delete a file',
        describe: ({ path }) => `Delete ${path}`,
        fields: { path: file },
        confirmAlwaysAllow: 'A deleted file cannot be brought back.',
      },
    ),
    wait: describeTool(
      tool({
        description: 'Waits for some seconds.',
        inputSchema: z.object({ seconds: z.number().min(0).max(120, 'The longest wait is 120 seconds.') }),
        execute: ({ seconds }, { abortSignal }) =>
          sleep(seconds * 1000, 'The wait is over.', { signal: abortSignal }),
      }),
      {
        title: 'Wait',
        describe: ({ seconds }) => `Wait ${seconds} seconds`,
        fields: { seconds: { label: 'Seconds' } },
      },
    ),
    // With no `execute`, it runs in the browser.
    getTimeZone: tool({ description: "Gives the user's time zone.", inputSchema: z.object({}) }),
  }
}
