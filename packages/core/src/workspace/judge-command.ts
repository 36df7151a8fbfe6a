import { evidenceOf, rulesOf, type Policy, type Subject } from '../policy/decide.js'
import { commandRules, coverage } from '../policy/match-rules.js'
import type { Rule, Span, Suggestion } from '../policy/rule.js'
import { closedRule } from '../policy/suggest.js'
import { cover, merge, readAllowed } from '../shell/allow.js'
import { formOf, spelling, wrapped, type IsFree } from '../shell/form.js'
import type { Command } from '../shell/line.js'
import { patternsFor } from '../shell/suggest.js'
import { spanOf } from '../shell/word.js'
import { own } from '../values/records.js'
import type { CommandCall, Step } from './command-call.js'
import { effectRules, offersFor } from './effect-rules.js'
import { isConfined, isOnFile, needsHuman, touchesOf, type Effect, type Project } from './effects.js'
import { MAX_OFFERED_RULES, type Finding } from './finding.js'

/** Every path is checked to be inside, so a grant need name only those that the command changes. */
const isFree: IsFree = ({ access }) => access !== 'write' && access !== 'delete'

const READS_ROOT: Effect = { access: 'read', place: { inside: true, start: '', names: [] }, protected: false }

/** What no grant covers yet. */
interface Gaps {
  effects: Effect[]
  commands: Command[]
  /** The parts of the line to mark. */
  spans: Span[]
  /** Some part can have no grant. */
  isHopeless: boolean
}

const spanOfStep = (step: Step): Span => (step.command ? spanOf(spelling(step.command)) : step.redirection)

/** The programs that a line starts, apart from those whose effects say it all. */
function programsOf({ steps, line }: CommandCall): (string | undefined)[] {
  const started = steps.flatMap((step) => (step.command && !step.plain ? step.command : []))
  const names = started
    .filter(({ launcher }) => !launcher || !started.includes(launcher) || !wrapped(launcher))
    .map((command) => (formOf(command, isFree) ?? command.words.slice(0, 1)).map(({ text }) => text))
    .map((words) => (words.join(' ').length > 40 ? words[0] : words.join(' ')))
  return line.hazards.some(({ effect }) => effect === 'runs') ? [...names, undefined] : names
}

/**
 * Holds each step of a line against the workspace's grants and the tool's command rules. `isShell` is false for a
 * tool that has command rules but no kind: its paths must stay inside, and no grant on effects speaks for it.
 */
export function judgeCommand(
  project: Project,
  call: CommandCall,
  subject: Subject,
  policy: Policy,
  isShell: boolean,
): Finding {
  const { argument, line, steps, checked, text } = call
  const evidence = { ...evidenceOf(subject, policy), checked }
  const allows = rulesOf(subject, policy, 'allow')
  const here = allows.filter(
    ({ workspace }) => !workspace || (workspace.root === project.name && !workspace.effect),
  )
  const { byPattern, closed } = commandRules(here, argument, evidence)
  const allowed = readAllowed(line, byPattern.keys(), closed, isFree)
  const granted = effectRules(project, subject, policy)
  const trustsEffects = isShell && call.understood && !line.readsEnvironment

  const used = new Set<Rule>()
  const hazards = line.hazards.filter(({ redirects }) => !redirects)
  const gaps: Gaps = {
    effects: [],
    commands: [],
    spans: [...hazards],
    isHopeless: hazards.length > 0 || !line.commands.length,
  }
  let isAllByPattern = true

  function judge(step: Step): void {
    if (!step.effects.every(isConfined)) {
      gaps.isHopeless = true
      gaps.spans.push(spanOfStep(step))
      return
    }
    const onFiles = step.effects.filter(isOnFile)
    const found = onFiles.map(granted.find)
    const missing = onFiles.filter((_, index) => !found[index])
    const byEffects = trustsEffects && (!step.command || step.plain)
    const pattern = step.command && cover(step.command, allowed)
    // A command rule covers reading its input from a file, as it covers the command's own paths.
    if (!step.command && isAllByPattern && step.redirection.path.access === 'read') return
    if (typeof pattern === 'string') return void used.add(byPattern.get(pattern)!)
    isAllByPattern &&= !step.command
    if (byEffects && !missing.length) return found.forEach((rule) => used.add(rule!))
    if (byEffects) gaps.effects.push(...missing)
    else if (step.command) gaps.commands.push(step.command)
    else gaps.isHopeless = true
    gaps.spans.push(...(pattern && !byEffects ? pattern : [spanOfStep(step)]))
  }
  steps.forEach(judge)
  // A line that only prints or waits still needs some grant: the workspace allows nothing by itself.
  if (!used.size && !gaps.spans.length && !gaps.isHopeless) judge({ ...steps[0]!, effects: [READS_ROOT] })

  function suggest(): Suggestion[] {
    if (gaps.isHopeless) return []
    const onEffects = offersFor(gaps.effects, granted)
    const patterns = patternsFor(line, gaps.commands, allowed)
    const rest = closedRule(subject, policy, [argument, ...checked])
    const workspace = { root: project.name }
    if (!onEffects || !patterns || !rest) return []
    const onCommands = patterns.map((command) => ({
      ...rest,
      match: { [argument]: { command }, ...rest.match },
      workspace,
    }))
    const rules = [...onEffects, ...onCommands]
    return rules.length && rules.length <= MAX_OFFERED_RULES ? [{ rules }] : []
  }

  const effects = steps.flatMap((step) => step.effects)
  const isCovered = !gaps.isHopeless && !gaps.spans.length
  const others = allows.filter(({ match }) => !('command' in (own(match, argument) ?? {})))
  const marks = used.size && own(subject.args as Record<string, unknown>, argument) === text
  return {
    rules: isCovered ? [...used] : coverage(others, evidenceOf(subject, policy)).rules,
    uncovered:
      marks && !isCovered ? merge(gaps.spans, text.length).map((span) => ({ ...span, argument })) : undefined,
    touches: isShell ? touchesOf(effects, programsOf(call)) : undefined,
    needsHuman: isShell && (effects.some(needsHuman) || hazards.some(({ effect }) => effect === 'runs')),
    suggest,
  }
}
