'use client'
import { markLoaded } from '../question/loaded-warning.js'
import { WarningDialog } from '../question/warning-dialog.js'

export type { AlwaysAllowWarningProps } from '../question/warning-dialog.js'

/** Shows a tool's warning before a standing allow. It is the only source of `acknowledged: true`. */
export const AlwaysAllowWarning = /* @__PURE__ */ markLoaded(WarningDialog)
