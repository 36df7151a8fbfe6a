import { defineTool, type Tool } from '@callgate/core'
import { z } from 'zod'
import { pause } from './pause.js'
import { labelBy } from './short-label.js'
import type { Workspace } from './workspace.js'

/** Slow on purpose, to leave time to watch its progress and to stop it. */
const MS_PER_FILE = 600

export function releaseTool(workspace: Workspace): Tool {
  return defineTool({
    name: 'publish_release',
    description: 'Packs the workspace into one file under releases/.',
    providerName: 'Releases',
    getArgumentsShortLabel: labelBy('version'),
    input: z.object({ version: z.string().regex(/^\d+\.\d+\.\d+$/, 'Use a version such as 1.3.0.') }),
    describe: ({ version }) => `Publish release ${version}`,
    async execute({ version }, { progress, signal }) {
      const files = workspace.list().filter(({ path }) => !path.startsWith('releases/'))
      for (const [index, { path }] of files.entries()) {
        progress({ message: `Packing ${path}`, progress: index, total: files.length })
        await pause(MS_PER_FILE, signal)
      }
      const target = `releases/${version}.txt`
      workspace.write(target, files.map(({ path, content }) => `--- ${path}\n${content}`).join('\n'))
      return `Packed ${files.length} files into ${target}.`
    },
  })
}
