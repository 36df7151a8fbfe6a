import {
  Canvas,
  Controls,
  Description,
  Heading,
  Markdown,
  Source,
  Subheading,
  Title,
  useOf,
  DocsContext,
} from '@storybook/addon-docs/blocks'
import { Fragment, useContext, type ReactElement } from 'react'
import { partsTable, sectionOf } from '../manual.js'
import { docOf, HOOKS } from './exports.js'
import { Manual, PAGES } from './manual.js'

/** What a stories file may put in its parameters, for its page. */
interface PageParameters {
  /** Sections of the manual, such as `docs/components.md#toolcall`. */
  manual?: string[]
  /** Rows of the table of parts in docs/theming.md. */
  parts?: string[]
  /** Lists each hook with its signature. */
  hooks?: boolean
}

/** The page of a stories file: a live example and its code, the props, the parts, the keys, and the other examples. */
export function ComponentPage(): ReactElement {
  const { component, parameters } = useOf('meta', ['meta']).preparedMeta
  const { manual = [], parts, hooks } = parameters as PageParameters
  const [first, ...others] = useContext(DocsContext)
    .componentStories()
    .filter(({ tags }) => tags.includes('autodocs'))
  const doc = docOf(component)
  const name = doc?.name.split('.')[0]
  const keys = name && sectionOf(PAGES['docs/keyboard.md'] ?? '', name.toLowerCase())
  return (
    <>
      <Title />
      <Description />
      {name && <Source language="tsx" code={`import { ${name} } from '@callgate/react'`} />}
      {hooks && (
        <Markdown>
          {HOOKS.map((hook) => `- **\`${hook.name}\`**: \`${hook.signature}\`. ${hook.description}`).join(
            '\n',
          )}
        </Markdown>
      )}
      <Description of={first!.moduleExport} />
      <Canvas of={first!.moduleExport} sourceState={doc ? 'shown' : 'hidden'} />
      {!!doc?.props?.length && (
        <>
          <Heading>Props</Heading>
          <Controls />
        </>
      )}
      {doc && manual.length > 0 && <Heading>How it behaves</Heading>}
      {manual.map((from) => (
        <Manual key={from} from={from} />
      ))}
      {parts && (
        <>
          <Heading>Anatomy</Heading>
          <Markdown>{`Style a part with \`[data-cg-part='name']\`.\n\n${partsTable(PAGES['docs/theming.md']!, parts)}`}</Markdown>
        </>
      )}
      {keys && (
        <>
          <Heading>Keys</Heading>
          <Manual from={`docs/keyboard.md#${name.toLowerCase()}`} />
        </>
      )}
      {others.length > 0 && <Heading>Examples</Heading>}
      {others.map(({ id, name, moduleExport }) => (
        <Fragment key={id}>
          <Subheading>{name}</Subheading>
          <Description of={moduleExport} />
          <Canvas of={moduleExport} />
        </Fragment>
      ))}
    </>
  )
}
