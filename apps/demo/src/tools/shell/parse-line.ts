import { parse, type PipelineNode, type Word, type WordPart } from 'unbash'

export interface SimpleCommand {
  words: { value: string; isGlob: boolean }[]
  /** Where `>` or `>>` sends its output. */
  target?: { path: string; append: boolean }
}

/** A pipeline, and how the one before it must have ended for it to run. */
export interface Step {
  after: ';' | '&&' | '||'
  commands: SimpleCommand[]
}

const isPlain = (part: WordPart): boolean =>
  part.type === 'DoubleQuoted'
    ? part.parts.every(isPlain)
    : ['Literal', 'SingleQuoted'].includes(part.type) || (part.type === 'Glob' && part.kind === 'star')

/** Parses a whole line before any of it runs, and throws for syntax that the demo's shell lacks. */
export function parseLine(line: string): Step[] {
  function refuse({ pos, end }: { pos: number; end: number }): never {
    throw new Error(`Error: the demo’s shell does not understand "${line.slice(pos, end)}". Nothing ran.`)
  }

  function wordOf(word: Word): SimpleCommand['words'][number] {
    if (word.parts && !word.parts.every(isPlain)) refuse(word)
    return { value: word.value, isGlob: !!word.parts?.some((part) => part.type === 'Glob') }
  }

  function commandOf(node: PipelineNode): SimpleCommand {
    if (node.type !== 'Command' || !node.name || node.prefix.length > 0) refuse(node)
    const command: SimpleCommand = { words: [wordOf(node.name)] }
    for (const item of node.suffix) {
      if (item.type === 'Word') command.words.push(wordOf(item))
      // Errors are shown with the output anyway.
      else if (/^2>(&1|\s*\/dev\/null)$/.test(line.slice(item.pos, item.end))) continue
      else if (item.type === 'Redirect' && item.target && !item.descriptor && /^>>?$/.test(item.operator))
        command.target = { path: wordOf(item.target).value, append: item.operator === '>>' }
      else refuse(item)
    }
    return command
  }

  function pipelineOf(node: PipelineNode): SimpleCommand[] {
    if (node.type !== 'Pipeline') return [commandOf(node)]
    return node.prefixes.length > 0 ? refuse(node) : node.commands.map(commandOf)
  }

  const script = parse(line)
  if (script.errors?.length) refuse({ pos: 0, end: line.length })
  return script.commands.flatMap((statement): Step[] => {
    const { command } = statement
    if (statement.background) refuse(statement)
    if (command.type !== 'AndOr') return [{ after: ';', commands: pipelineOf(command) }]
    return command.commands.map((node, index) => ({
      after: command.operators[index - 1] ?? ';',
      commands: pipelineOf(node),
    }))
  })
}
