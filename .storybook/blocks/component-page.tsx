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
import type { ExportDoc } from '../read-exports.js'
import { docOf, partsOf } from './exports.js'
import { HooksPage } from './hooks-page.js'
import { Manual, PAGES } from './manual.js'

/** What a stories file may put in its parameters, for its page. */
interface PageParameters {
  /** Sections of the manual, such as `docs/components.md#toolcall`. */
  manual?: string[]
  /** Rows of the table of parts in docs/theming.md. */
  parts?: string[]
  /** The section of docs/keyboard.md, if it is not the one named after the component. */
  keys?: string
  /** Each story is named after a hook, and gets that hook's signature. */
  hooks?: boolean
}

function membersTable(members: ExportDoc[]): string {
  const rows = members.map(({ name, description, props = [] }) => {
    const own = props.filter((prop) => prop.name !== 'asChild').map((prop) => `\`${prop.name}\``)
    return `| \`${name}\` | ${description} | ${own.join(', ')} |`
  })
  return [
    "Each part takes its element's attributes, a `ref` and `asChild`. It renders nothing where it does not apply.\n",
    '| Part | What it is | Other props |',
    '| --- | --- | --- |',
    ...rows,
  ].join('\n')
}

/** The page of a stories file: a live example and its code, the props, the parts, the keys, and the other examples. */
export function ComponentPage(): ReactElement {
  const { component, parameters } = useOf('meta', ['meta']).preparedMeta
  const { manual = [], parts, keys: keysFrom, hooks } = parameters as PageParameters
  const [first, ...others] = useContext(DocsContext)
    .componentStories()
    .filter(({ tags }) => tags.includes('autodocs'))
  const doc = docOf(component)
  const name = doc?.name.split('.')[0]
  const keysAnchor = keysFrom ?? name?.toLowerCase()
  const keys = keysAnchor && sectionOf(PAGES['docs/keyboard.md'] ?? '', keysAnchor)
  const members = name ? partsOf(name) : []
  if (hooks) return <HooksPage />
  return (
    <>
      <Title />
      <Description />
      {name && <Source language="tsx" code={`import { ${name} } from '@callgate/react'`} />}
      <Description of={first!.moduleExport} />
      <Canvas of={first!.moduleExport} sourceState={doc ? 'shown' : 'hidden'} />
      {!!doc?.props?.length && (
        <>
          <Heading>{members.length ? 'Props of Root' : 'Props'}</Heading>
          <Controls />
        </>
      )}
      {members.length > 0 && (
        <>
          <Heading>Parts</Heading>
          <Markdown>{membersTable(members)}</Markdown>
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
          <Manual from={`docs/keyboard.md#${keysAnchor}`} />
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
