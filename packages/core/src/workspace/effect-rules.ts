import { evidenceOf, rulesOf, type Policy, type Subject } from '../policy/decide.js'
import { ruleHolds } from '../policy/match-rules.js'
import type { FileEffect, Rule, WorkspaceScope } from '../policy/rule.js'
import { isConfined, type Effect, type Project } from './effects.js'
import { literalNames, type Place } from './places.js'

/** The grants on effects that hold for one call. */
export interface EffectRules {
  /** The rule that covers an effect on a file. */
  find(effect: Effect): Rule | undefined
  /** The rule to offer for it, if one is honest. */
  offer(effect: Effect): Rule | undefined
}

/** From a glob or through `xargs`, a later command would take such a name for an option, or for two names. */
const DECEIVING_NAME = /^[-\s]|\s$|\s[-.~]/

const isGrantable = (effect: Effect): boolean =>
  isConfined(effect) &&
  !(effect.access === 'write' && effect.place!.names.some((name) => DECEIVING_NAME.test(name)))

function isWithin(place: Place, { folder, path }: WorkspaceScope): boolean {
  const names = literalNames(place)
  const namesOf = (text = ''): string[] => text.split('/').filter((name) => name && name !== '.')
  const starts = (text?: string): boolean => namesOf(text).every((name, index) => names[index] === name)
  return (
    starts(folder) && starts(path) && (folder === undefined || place.names.length > namesOf(folder).length)
  )
}

/** Deleting is offered for the folder that holds a file, or for the one tree. Never for the whole project. */
function narrowed({ place, deep }: Effect): Pick<WorkspaceScope, 'folder' | 'path'> | undefined {
  const names = literalNames(place!)
  if (!names.length) return undefined
  if (names.length < place!.names.length) return { folder: names.join('/') }
  return deep || names.length === 1 ? { path: names.join('/') } : { folder: names.slice(0, -1).join('/') }
}

/** Gathers the grants on effects that a call's tool may use. */
export function effectRules(project: Project, subject: Subject, policy: Policy): EffectRules {
  const evidence = evidenceOf(subject, policy)
  const isLimited = (['session', 'always'] as const).some(
    (scope) => subject.scopeLimit?.includes(scope) === false,
  )
  // A warning, a fingerprint and a limit on scopes each belong to one tool, so such a tool has grants of its own.
  const isApart = subject.guarded || subject.fingerprint !== undefined || isLimited
  const shared = isApart ? [] : rulesOf({ toolId: '*' }, policy, 'allow')
  const rules = [...shared, ...rulesOf(subject, policy, 'allow')].filter(
    (rule) => rule.workspace?.effect && rule.workspace.root === project.name && ruleHolds(rule, evidence),
  )
  const tool = isApart ? subject.toolId : '*'
  return {
    find: (effect) =>
      isGrantable(effect)
        ? rules.find(
            ({ workspace }) => workspace!.effect === effect.access && isWithin(effect.place!, workspace!),
          )
        : undefined,
    offer(effect) {
      const part = isGrantable(effect) && (effect.access === 'delete' ? narrowed(effect) : {})
      if (!part) return undefined
      return {
        action: 'allow',
        tool,
        workspace: { root: project.name, effect: effect.access as FileEffect, ...part },
      }
    },
  }
}

/** The rules to offer for some effects, each once. Undefined when one of them has none. */
export function offersFor(effects: Effect[], rules: EffectRules): Rule[] | undefined {
  const offers = new Map<string, Rule>()
  for (const effect of effects) {
    const offer = rules.offer(effect)
    if (!offer) return undefined
    offers.set(JSON.stringify(offer), offer)
  }
  const order = ({ workspace }: Rule): number => ['read', 'write', 'delete'].indexOf(workspace!.effect!)
  return [...offers.values()].sort((a, b) => order(a) - order(b))
}
