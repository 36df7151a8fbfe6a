import type { Path } from '../policy/matchers/path.js'
import type { FileEffect, Touch } from '../policy/rule.js'
import type { PathUse } from '../shell/usage.js'
import { locate, textOf, type Place } from './places.js'
import type { Protection } from './protection.js'

/** A workspace's root and its protected paths. */
export interface Project {
  /** The root as rules spell it. */
  name: string
  root: Path
  isProtected: Protection
}

/** One thing that a call does at one place. */
export interface Effect extends Pick<PathUse, 'access' | 'deep' | 'implied'> {
  /** Undefined when it cannot be told. */
  place: Place | undefined
  protected: boolean
}

/** More than this could not be read on a card. What is marked comes first, so it is never left out. */
const MAX_TOUCHES = 40
const MAX_TARGET_LENGTH = 300

/** Finds where something is done. `glob` starts at the root. */
export function effectAt(
  project: Project,
  glob: string | undefined,
  use: Omit<Effect, 'place' | 'protected'>,
): Effect {
  const { access, deep, implied } = use
  const place = locate(project.root, glob)
  return { access, deep, implied, place, protected: !!place && project.isProtected(place, access, deep) }
}

/** Whether a grant of the workspace may speak for an effect. */
export const isConfined = (effect: Effect): boolean => !!effect.place?.inside && !effect.protected

/** Whether an effect is one that a grant names. */
export const isOnFile = (effect: Effect): effect is Effect & { access: FileEffect } =>
  effect.access !== 'enter' && effect.access !== 'use'

/** Whether an effect is on a protected path, or could be. */
export const needsHuman = (effect: Effect): boolean => effect.protected || (!effect.place && isOnFile(effect))

/** What a card says that a call touches. */
export function touchesOf(effects: Effect[], programs: (string | undefined)[] = []): Touch[] {
  const clip = (text: string): string =>
    text.length > MAX_TARGET_LENGTH ? `${text.slice(0, MAX_TARGET_LENGTH)}…` : text
  const touches = new Map<string, Touch>()
  const add = (touch: Touch): unknown => touches.set(JSON.stringify(touch), touch)
  const marksOf = (effect: Effect): string => `${effect.access} ${effect.place?.inside} ${effect.protected}`
  const said = new Set(effects.filter(({ implied }) => !implied).map(marksOf))
  for (const effect of effects) {
    if (effect.implied && said.has(marksOf(effect))) continue
    if (isConfined(effect) && (effect.implied || !isOnFile(effect))) continue
    const { place } = effect
    add({
      effect: isOnFile(effect) ? effect.access : 'use',
      ...(place && { target: clip(textOf(place)) }),
      ...(place && !place.inside && { outside: true }),
      ...(effect.protected && { protected: true }),
    })
  }
  for (const program of programs) add({ effect: 'run', ...(program && { target: clip(program) }) })
  const rank = (touch: Touch): number =>
    touch.protected
      ? 0
      : touch.outside || !touch.target
        ? 1
        : 2 + ['run', 'delete', 'write', 'read'].indexOf(touch.effect)
  return [...touches.values()].sort((a, b) => rank(a) - rank(b)).slice(0, MAX_TOUCHES)
}
