import type { Scenario } from '../../chat/scenario.js'
import { RECAP_OPENING } from '../model.js'
import { deskScriptFor } from './desk-scripts.js'
import { call, firstNamed, lastResult, say, type Reply, type Script, type Scripts } from './script.js'

const block = (text = ''): string => `\n\`\`\`\n${text.trimEnd()}\n\`\`\``
const quoted = (prompt: string): string[] =>
  Array.from(prompt.matchAll(/`([^`]+)`|["“]([^"”]+)["”]/g), (match) => (match[1] ?? match[2])!)
const pathsIn = (prompt: string): string[] => prompt.match(/[\w./-]*\.[a-z]\w*|[\w.-]+\/[\w/-]*/gi) ?? []

const CHANGELOG = `# Changelog

## 1.3.0

### Added

- Sencha and rooibos join assam in the price list.
- A cart can hold several kinds of tea at once.

### Changed

- Prices are kept in whole cents, so totals no longer need rounding.
- The price list has moved into a module of its own, src/prices.js.

### Known issues

- Discounts are not explained in the README yet.
- Prices are written in the code rather than loaded from the catalogue.
`

/** The paths that a prompt names: in full, or by a part such as "the logs" or "the draft". */
function* findFiles(prompt: string): Generator<Reply, string[], string[]> {
  const named = pathsIn(prompt)
  if (named.length > 0 && named.every((path) => /\/.*\./.test(path))) return named
  const [listing] = yield call('Let me see what’s there.', 'list_files', {})
  const paths = JSON.parse(lastResult(listing)) as string[]
  const words = named.length > 0 ? named : (prompt.match(/\w{3,}/g) ?? [])
  const found = paths.filter((path) =>
    words.some((word) => word !== 'the' && path.toLowerCase().includes(word.toLowerCase())),
  )
  return found.length > 0 ? found : named
}

function* explore(): Script {
  const [listing] = yield call('I’ll start with the layout.', 'list_files', {})
  const paths = (JSON.parse(lastResult(listing)) as string[]).filter(
    (path) => !/^(logs|notes|releases)\//.test(path),
  )
  if (paths.length === 0) return 'There is no code here to read.'
  const contents = yield call('Now the files that matter.', 'read_file', ...paths.map((path) => ({ path })))
  const sizes = paths.map((path, at) => `• \`${path}\`, ${contents[at]?.trimEnd().split('\n').length} lines`)
  return `Here is what I read:\n${sizes.join('\n')}\n\nReading needs no approval here. Ask me to change something, and you’ll be asked first.`
}

function* list(prompt: string): Script {
  const [listing] = yield call('Here goes.', 'list_files', { path: pathsIn(prompt)[0] ?? '.' })
  return `These are the files:${block((JSON.parse(lastResult(listing)) as string[]).join('\n'))}`
}

function* read(prompt: string): Script {
  const paths = yield* findFiles(prompt)
  if (paths.length === 0) return 'Which file? Try “Read README.md”.'
  const contents = yield call('Opening it.', 'read_file', ...paths.map((path) => ({ path })))
  return paths.map((path, at) => `\`${path}\` holds:${block(contents[at])}`).join('\n')
}

function* search(prompt: string): Script {
  const query = quoted(prompt)[0] ?? /(\w+?)s?\W*$/.exec(prompt.replace(/ in .*/i, ''))?.[1] ?? 'TODO'
  const [hits] = yield call(`Searching for \`${query}\`.`, 'search_files', { query })
  return `This is what I found:${block(hits)}`
}

function* write(prompt: string): Script {
  const path = pathsIn(prompt)[0] ?? (/changelog/i.test(prompt) ? 'docs/CHANGELOG.md' : 'notes/note.md')
  const given =
    quoted(prompt).find((text) => text !== path) ?? /(?:saying|containing|with|:) (.+)/is.exec(prompt)?.[1]
  const content = given ? `${given}\n` : /changelog/i.test(path) ? CHANGELOG : `# Note\n\n${prompt}\n`
  const [result] = yield call(`I’ll put that in \`${path}\`.`, 'write_file', { path, content })
  return `${lastResult(result)} You’ll find it in the file list.`
}

function* replace(prompt: string): Script {
  const [old_text, new_text] = quoted(prompt)
  const [path] = pathsIn(prompt.replace(/.*["”`]/s, ''))
  if (!path || !new_text)
    return 'Tell me the exact change, such as: Replace "Teashop" with "Tearoom" in README.md'
  const [result] = yield call('Here is the change.', 'edit_file', { path, old_text, new_text })
  return lastResult(result)
}

function* fix(): Script {
  const path = 'src/cart.js'
  const old_text = '  for (const item of items) {\n    sum += priceOf(item.name)\n  }'
  const new_text = '  for (const item of items) {\n    sum += priceOf(item.name) * item.quantity\n  }'
  const [source] = yield call('I’ll look at how the total is worked out.', 'read_file', { path })
  if (!source?.includes(old_text)) return `\`${path}\` no longer has the bug that I know how to fix.`
  const finding = 'Found it: `total` ignores each item’s quantity, so three teas cost the same as one.'
  yield call(finding, 'edit_file', { path, old_text, new_text })
  return `The edit is in \`${path}\`.`
}

function* remove(prompt: string): Script {
  const paths = yield* findFiles(prompt)
  if (paths.length === 0)
    return 'I found nothing like that. Name a file, such as “Delete notes/old-draft.md”.'
  const plan = paths.length > 1 ? `I’ll delete these ${paths.length} files.` : `I’ll delete \`${paths[0]}\`.`
  return (yield call(plan, 'delete_file', ...paths.map((path) => ({ path })))).map(lastResult).join(' ')
}

function* run(prompt: string): Script {
  const command =
    /`([^`]+)`/.exec(prompt)?.[1] ?? prompt.replace(/^(please )?(run|execute|\$)( the command)?:? /i, '')
  const [output] = yield call('Running that in the workspace.', 'run_command', { command })
  return `It printed:${block(output)}`
}

function* browse(prompt: string): Script {
  const url = /https?:\/\/[^\s"”`]*[^\s"”`.,?]/.exec(prompt)?.[0] ?? 'https://docs.example.com/style-guide'
  const [page] = yield call('I’ll open the page.', 'open_url', { url })
  return `The page says:${block(page)}`
}

function* publish(prompt: string): Script {
  const version = /\d+\.\d+\.\d+/.exec(prompt)?.[0] ?? '1.3.0'
  const [result] = yield call(`I’ll publish ${version}. It takes a few seconds.`, 'publish_release', {
    version,
  })
  return lastResult(result)
}

const HELP =
  'I’m a script, not an AI, so I go by keywords. I can list, read, search, write, edit and delete files, run a command, open a page and publish a release. ' +
  'Try “Read README.md” or “Delete the old draft”, or connect a real model under Model.'

const SCRIPTS: Scripts = [
  [/\b(run|execute)\b|^(\$|ls|cat|git|rm|echo|grep|wc|sleep) /i, run],
  [/\b(delete|remove|clean|erase|clear|tidy)\b/i, remove],
  [/\breplace\b/i, replace],
  [/\b(fix|bug|edit|change|update)\b/i, fix],
  [/\b(write|create|add|save|make)\b/i, write],
  [/\b(publish|release|ship|deploy)\b/i, publish],
  [/https?:\/\/|\b(style guide|website|web page|url)\b/i, browse],
  [/\b(search|find|grep|todos?)\b/i, search],
  [/\b(explore|explain|summari[sz]e|project|overview)\b/i, explore],
  [/\b(list|files|workspace)\b/i, list],
]

/** The script whose keyword comes first in the prompt. */
export function scriptFor(prompt: string, scenario: Scenario = 'coding'): Script {
  if (prompt.startsWith(RECAP_OPENING))
    return say('I can’t carry on another model’s work. What shall I do next?')
  if (scenario === 'support') return deskScriptFor(prompt)
  const isShow = /\b(read|show|open|view|what.s in|what is in)\b/i.test(prompt)
  const namesFile = !prompt.includes('://') && pathsIn(prompt).length > 0
  // A file's name is no keyword: "Read docs/CHANGELOG.md" writes nothing.
  const words = prompt.replace(/(?<!\S)[\w./-]*\.[a-z]\w*/gi, '')
  return firstNamed(SCRIPTS, words)?.(prompt) ?? (isShow || namesFile ? read(prompt) : say(HELP))
}
