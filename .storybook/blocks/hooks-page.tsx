import {
  Canvas,
  Description,
  DocsContext,
  Heading,
  Markdown,
  Source,
  Title,
} from '@storybook/addon-docs/blocks'
import { Fragment, useContext, type ReactElement } from 'react'
import type { PropDoc } from '../read-exports.js'
import { docNamed } from './exports.js'

const cell = (text: string): string => text.replaceAll('|', '\\|')

const membersTable = (members: PropDoc[]): string =>
  [
    '| Returns | Type | Meaning |',
    '| --- | --- | --- |',
    ...members.map(
      ({ name, type, description }) => `| \`${name}\` | \`${cell(type)}\` | ${cell(description)} |`,
    ),
  ].join('\n')

/** A section for each hook: its signature, its description, and the story that has its name. */
export function HooksPage(): ReactElement {
  const stories = useContext(DocsContext).componentStories()
  return (
    <>
      <Title />
      <Description />
      {stories.map(({ name, moduleExport }) => {
        const { description, signature, returns = [] } = docNamed(name)!
        return (
          <Fragment key={name}>
            <Heading>{name}</Heading>
            <Markdown>{description}</Markdown>
            <Source language="tsx" code={`const ${name}: ${signature}`} />
            <Canvas of={moduleExport} />
            {returns.some((member) => member.description) && <Markdown>{membersTable(returns)}</Markdown>}
          </Fragment>
        )
      })}
    </>
  )
}
