import type { Catalog } from '../approval/catalog.js'
import type { ArgumentStream } from '../arguments/argument-stream.js'
import type { ArgumentStreams } from '../arguments/argument-streams.js'
import type { Call, CallFields } from '../calls/call.js'
import type { StartEvent } from '../calls/event.js'
import { stopped } from '../calls/reduce.js'
import { mergeFields, withoutOldWords } from '../calls/words.js'
import { isSameJson } from '../json/same-json.js'
import type { Corrections } from '../remote/corrections.js'
import type { Deliveries } from '../remote/deliveries.js'
import type { Refs } from '../remote/refs.js'
import type { Calls } from '../store/calls.js'
import { describe } from '../tools/registry.js'
import type { RunOrder } from '../turns/run-order.js'
import { compact } from '../values/compact.js'

/** Takes `start` events. */
export interface NewCalls {
  /** Adds a call, and returns it with where its arguments go. */
  start(key: string, event: StartEvent, fields: Partial<CallFields>): { call: Call; stream: ArgumentStream }
  /** Takes a repeated `start`, which may correct what the call is. */
  restart(call: Call, event: StartEvent): void
}

interface Needs {
  calls: Pick<Calls, 'insert' | 'put' | 'step' | 'getOpen'>
  catalog: Pick<Catalog, 'byName' | 'toolOf'>
  streams: Pick<ArgumentStreams, 'open' | 'get'>
  keyOf: Refs['keyOf']
  attach: Deliveries['attach']
  join: RunOrder['join']
  correct: Corrections['correct']
  isDisposed(): boolean
}

/** Makes the part of a gate where calls begin. */
export function createNewCalls({
  calls,
  catalog,
  streams,
  keyOf,
  attach,
  join,
  correct,
  isDisposed,
}: Needs): NewCalls {
  /** What a `start` event says of its call, with what the tool adds. */
  function identify(
    event: StartEvent,
    given: Partial<CallFields>,
  ): Pick<Call, 'name' | 'toolId'> & Partial<CallFields> {
    const { remote, kind, providerName, stoppable, title = given.title } = event
    const name = String(event.name)
    const said = {
      name,
      toolId: (remote && event.toolId) || (catalog.byName(name)?.id ?? name),
      needsHuman: given.needsHuman || !!event.managedApprovalRequired || undefined,
      manual: given.manual || event.manual,
      mayNeedHuman: given.mayNeedHuman || event.mayNeedHuman,
      warning: given.warning,
      remote: remote || undefined,
      kind,
      providerName,
      stoppable,
      title: remote ? title : undefined,
      fields: remote ? mergeFields(given.fields, event.fields) : undefined,
      scopeLimit: remote ? given.scopeLimit : undefined,
      editable: undefined,
      completable: undefined,
    }
    return { ...said, ...describe(catalog.toolOf(said), said) }
  }

  return {
    start(key, event, fields) {
      // Both come first, since a subscriber may stop the call as soon as it appears.
      const stream = streams.open(key)
      attach(key, event.deliver)
      const parent = event.parentRef === undefined ? undefined : calls.getOpen(keyOf(event.parentRef) ?? '')
      const call = compact<Call>({
        key,
        id: event.id || key,
        ref: event.ref,
        turn: key,
        group: event.group ?? parent?.group,
        parentKey: parent?.key,
        status: 'streaming',
        revision: 0,
        argsText: '',
        args: undefined,
        argsVersion: 0,
        ...compact(fields),
        ...identify(event, fields),
      })
      calls.insert(call)
      if (isDisposed()) {
        stream.abandon()
        void calls.step(key, stopped)
      }
      return { call, stream }
    },
    restart(call, event) {
      const { key } = call
      const outdated = event.name !== call.name && { ...withoutOldWords(call), title: undefined }
      const fields = { ...outdated, ...identify(event, { ...call, ...outdated, warning: undefined }) }
      if (streams.get(key)?.isOpen) {
        const corrected = compact({ ...call, id: event.id || call.id, ...fields })
        if (!isSameJson(corrected, call)) {
          calls.put(corrected)
          if (calls.getOpen(key)) join(corrected)
        }
      } else if (call.remote && fields.remote && calls.getOpen(key)) {
        const { name, toolId, needsHuman, warning = call.warning } = fields
        if (name !== call.name || toolId !== call.toolId || needsHuman !== call.needsHuman)
          correct(key, { ...fields, warning, editable: call.editable })
      }
      attach(key, event.deliver)
    },
  }
}
