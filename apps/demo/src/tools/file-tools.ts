import { defineTool, type Tool } from '@callgate/core'
import { z } from 'zod'
import { labelBy } from './short-label.js'
import { resolvePath, type Workspace } from './workspace.js'

// The gate shows and judges the validated value, so `src/../x` is asked about as `x`.
const path = z
  .string()
  .min(1)
  .refine(resolvePath, 'The path leads outside the workspace.')
  .overwrite((given) => resolvePath(given) ?? given)
  .describe('A path from the root of the workspace, such as src/cart.js')

export function fileTools(workspace: Workspace): Tool[] {
  return [
    defineTool({
      name: 'list_files',
      description: 'Lists the files in a folder and its subfolders.',
      kind: 'read',
      parallel: true,
      getArgumentsShortLabel: labelBy('path'),
      input: z.object({ path: path.default('.') }),
      execute: ({ path }) => workspace.list(path).map((file) => file.path),
    }),
    defineTool({
      name: 'read_file',
      description: 'Reads a file.',
      kind: 'read',
      parallel: true,
      getArgumentsShortLabel: labelBy('path'),
      input: z.object({ path }),
      execute: ({ path }) => workspace.read(path),
    }),
    defineTool({
      name: 'search_files',
      description: 'Finds the lines that hold some text, in any case.',
      parallel: true,
      getArgumentsShortLabel: labelBy('query'),
      input: z.object({ query: z.string().min(1) }),
      execute({ query }) {
        const hits = workspace
          .list()
          .flatMap(({ path, content }) =>
            content
              .split('\n')
              .flatMap((line, index) =>
                line.toLowerCase().includes(query.toLowerCase())
                  ? `${path}:${index + 1}: ${line.trim()}`
                  : [],
              ),
          )
        return hits.join('\n') || 'No matches.'
      },
    }),
    defineTool({
      name: 'write_file',
      description: 'Creates a file, or replaces all of one.',
      kind: 'write',
      getArgumentsShortLabel: labelBy('path'),
      input: z.object({ path, content: z.string() }),
      describe: ({ path }) => `Write ${path}`,
      preview: ({ path, content }) => ({
        diffs: [
          {
            path,
            before: workspace.list().find((file) => file.path === path)?.content ?? null,
            after: content,
          },
        ],
      }),
      execute({ path, content }) {
        workspace.write(path, content)
        return `Wrote ${path}.`
      },
    }),
    defineTool({
      name: 'edit_file',
      description: 'Replaces one passage of a file. The old text must occur exactly once.',
      kind: 'write',
      getArgumentsShortLabel: labelBy('path'),
      // Arguments with these names are shown as a diff.
      input: z.object({ path, old_text: z.string().min(1), new_text: z.string() }),
      describe: ({ path }) => `Edit ${path}`,
      execute({ path, old_text, new_text }) {
        const parts = workspace.read(path).split(old_text)
        if (parts.length !== 2)
          throw new Error(`Error: the old text occurs ${parts.length - 1} times in ${path}.`)
        workspace.write(path, parts.join(new_text))
        return `Edited ${path}.`
      },
    }),
    defineTool({
      name: 'delete_file',
      description: 'Deletes a file.',
      confirmAlwaysAllow: 'A deleted file cannot be brought back.',
      kind: 'delete',
      getArgumentsShortLabel: labelBy('path'),
      input: z.object({ path }),
      describe: ({ path }) => `Delete ${path}`,
      execute({ path }) {
        workspace.remove(path)
        return `Deleted ${path}.`
      },
    }),
  ]
}
