import { parseLine, type SimpleCommand } from './parse-line.js'
import { PROGRAMS, type Shell } from './programs.js'

function expand({ words }: SimpleCommand, { workspace }: Shell): string[] {
  return words.flatMap(({ value, isGlob }) => {
    if (!isGlob) return value
    const literals = value.replace(/^\.\//, '').split(/\*+/)
    const pattern = new RegExp(`^${literals.map((text) => text.replace(/\W/g, '\\$&')).join('[^/]*')}$`)
    const paths = workspace.list().flatMap(({ path }) => (pattern.test(path) ? path : []))
    return paths.length > 0 ? paths : value
  })
}

async function runPipeline(commands: SimpleCommand[], shell: Shell): Promise<string> {
  let text = ''
  for (const command of commands) {
    const [name = '', ...args] = expand(command, shell)
    const program = PROGRAMS.get(name)
    if (!program) throw new Error(`${name}: not found. This shell has ${[...PROGRAMS.keys()].join(', ')}.`)
    text = await program(args, text, shell)
    shell.signal.throwIfAborted()
    if (!command.target) continue
    const { path, append } = command.target
    if (path !== '/dev/null') shell.workspace[append ? 'append' : 'write'](path, text)
    text = ''
  }
  return text
}

/** Runs a command line against the workspace. `ok` is how its last pipeline ended. */
export async function runLine(
  line: string,
  shell: Shell,
  onOutput?: (text: string) => void,
): Promise<{ output: string; ok: boolean }> {
  let output = ''
  let ok = true
  for (const { after, commands } of parseLine(line)) {
    shell.signal.throwIfAborted()
    if (after === (ok ? '||' : '&&')) continue
    try {
      const printed = await runPipeline(commands, shell)
      onOutput?.(printed)
      output += printed
      ok = true
    } catch (error) {
      output += `${(error as Error).message.replace(/^Error: /, '')}\n`
      ok = false
    }
  }
  return { output, ok }
}
