'use client'
import type { Call } from '@callgate/core'
import { lazy, Suspense, useState, type ComponentType, type ReactElement } from 'react'
import { chunk } from '../primitives/on-demand.js'
import * as bare from './bare-body.js'

/** What a card shows beyond its line. */
interface Body {
  Question: ComponentType<{ callKey?: string }>
  Output: ComponentType<{ call: Call }>
  Details: ComponentType<{ call: Call; id: string }>
}

// Most calls stay one line, so the rest of a card is fetched when a call starts or a card opens.
const body = /* @__PURE__ */ chunk<Body>(() => import('./card-body.js'))

/** Fetches the body ahead of its use. */
export const preloadBody = (): void => void body.load().catch(() => {})

/** Returns a component, and spares every card the fetch in an app that has bundled the body with it. */
export function withBody<Component>(bundled: Body, component: Component): Component {
  body.module = bundled
  return component
}

// With `lazy`, markup from a server stays on the page until the code to hydrate it has come.
function onDemand<Props extends object>(pick: (from: Body) => ComponentType<Props>): ComponentType<Props> {
  const Lazy = lazy(async () => ({ default: pick(await body.load().catch(() => bare)) }))
  return function OnDemand(props): ReactElement {
    const [Part] = useState(() =>
      body.module ? pick(body.module) : (Lazy as unknown as ComponentType<Props>),
    )
    return (
      <Suspense>
        <Part {...props} />
      </Suspense>
    )
  }
}

/** A card's question. */
export const CardQuestion = /* @__PURE__ */ onDemand(({ Question }) => Question)

/** What a running tool has printed. */
export const CardOutput = /* @__PURE__ */ onDemand(({ Output }) => Output)

/** The inside of an open card. */
export const CardDetails = /* @__PURE__ */ onDemand(({ Details }) => Details)
