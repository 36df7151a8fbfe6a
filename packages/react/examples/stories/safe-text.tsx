import { SafeText } from '@callgate/react'

const fromTheModel = 'invoice\u202Efdp.exe'

export function HiddenCharacters() {
  return (
    <>
      <p>As plain text: {fromTheModel}</p>
      <p>
        With SafeText: <SafeText>{fromTheModel}</SafeText>
      </p>
    </>
  )
}
