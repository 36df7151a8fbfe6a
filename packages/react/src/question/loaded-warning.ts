import type { ComponentType } from 'react'
import type { AlwaysAllowWarningProps } from './warning-dialog.js'

/** The warning dialog, once its code has run. Importing this does not bundle it. */
export const loaded: { Warning?: ComponentType<AlwaysAllowWarningProps> } = {}

/** Lets cards show the warning without waiting for an `import()` of code that is already there. */
export function markLoaded<Warning extends ComponentType<AlwaysAllowWarningProps>>(
  warning: Warning,
): Warning {
  loaded.Warning = warning
  return warning
}
