import type { argumentStrings } from './arguments.js'
import type { askingStrings } from './asking.js'
import type { callStrings } from './call.js'
import type { formFieldStrings } from './form-fields.js'
import type { formStrings } from './form.js'
import type { grantSettingsStrings } from './grant-settings.js'
import type { grantStrings } from './grants.js'
import type { inboxStrings } from './inbox.js'
import type { listStrings } from './list.js'
import type { questionStrings } from './question.js'
import type { resultStrings } from './result.js'
import type { ruleStrings } from './rules.js'
import type { settingsStrings } from './settings.js'
import type { summaryStrings } from './summary.js'
import type { viewStrings } from './views.js'
import type { waitingStrings } from './waiting.js'
import type { warningStrings } from './warning.js'

/** Every word that the components show or speak. Functions leave plurals and word order to the translation. */
export type Strings = typeof summaryStrings &
  typeof callStrings &
  typeof questionStrings &
  typeof warningStrings &
  typeof ruleStrings &
  typeof listStrings &
  typeof argumentStrings &
  typeof resultStrings &
  Partial<typeof askingStrings & typeof waitingStrings> &
  Partial<typeof inboxStrings> &
  typeof settingsStrings &
  Partial<typeof grantStrings & typeof grantSettingsStrings> &
  Partial<typeof formStrings & typeof formFieldStrings & typeof viewStrings>
