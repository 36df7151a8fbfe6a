import type { ReactElement } from 'react'
import { Choice } from './choice.js'
import { setPreferences, usePreferences } from './preferences.js'

export function DisplayOptions(): ReactElement {
  const { theme, ask } = usePreferences()
  return (
    <>
      <Choice
        legend="Theme"
        value={theme}
        options={{ system: { label: 'System' }, light: { label: 'Light' }, dark: { label: 'Dark' } }}
        onChange={(theme) => setPreferences({ theme })}
      />
      <Choice
        legend="Ask for approval"
        value={ask}
        options={{
          inline: { label: 'In the chat', hint: 'A card under the message that made the call.' },
          dialog: { label: 'In a dialog', hint: 'One question at a time, over the page.' },
        }}
        onChange={(ask) => setPreferences({ ask })}
      />
    </>
  )
}
