import styles from '@callgate/react/styles.css?inline'
import type { Preview } from '@storybook/react-vite'
import { configure } from 'storybook/test'
import { ComponentPage } from './blocks/component-page.js'
import { argTypesOf, docOf } from './blocks/exports.js'
import { Restartable } from './blocks/restartable.js'

// A busy machine needs more than the default second.
configure({ asyncUtilTimeout: 20_000 })

const PAGES = {
  light: { background: '#ffffff', color: '#1b1d22' },
  dark: { background: '#17181c', color: '#e9eaee' },
}

// The examples' own buttons and fields, which a host would style.
const HOST_STYLES = `@layer host {
  .example :where(button, input:not([type=color], [type=checkbox], [type=radio], [type=range])):not([data-cg-root] *) {
    padding: 6px 12px; border: 1px solid #8b909a; border-radius: 6px; font: inherit;
    background: light-dark(#ffffff, #17181c); color: light-dark(#1b1d22, #e9eaee);
  }
  .example button:not([data-cg-root] *) { background: light-dark(#f0f1f3, #26282e); cursor: pointer }
}`

const preview: Preview = {
  tags: ['autodocs'],
  globalTypes: {
    theme: {
      description: 'The built-in palette',
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: 'light', title: 'Light', icon: 'sun' },
          { value: 'dark', title: 'Dark', icon: 'moon' },
        ],
      },
    },
  },
  initialGlobals: { theme: 'light' },
  parameters: {
    layout: 'fullscreen',
    backgrounds: { disable: true },
    controls: { expanded: true },
    docs: {
      page: ComponentPage,
      codePanel: true,
      toc: { headingSelector: 'h2' },
      extractArgTypes: argTypesOf,
      extractComponentDescription: (component: unknown) => docOf(component)?.description,
    },
    // The whole page, so that dialogs are checked too. Any finding fails the story's test.
    a11y: {
      test: 'error',
      context: 'body',
      config: { rules: [{ id: 'target-size', enabled: true }] },
    },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Install',
          'Getting started',
          'Components',
          [
            'GateProvider',
            'ToolCallList',
            'ToolCall',
            'ApprovalCard',
            'ConfirmDialog',
            'Question',
            'ToolSettings',
            '*',
          ],
          'Hooks',
          'Views',
          'Theming',
          'Translation',
          'Recipes',
          '*',
          'Guides',
          [
            'Tools',
            'Calls and the gate',
            'Permissions',
            'Rules',
            'Components',
            'Your own cards',
            'Forms',
            '*',
            'Contributing',
          ],
          'Integrations',
        ],
      },
    },
  },
  decorators: [
    (Story, { globals, parameters, viewMode }) => {
      const theme = globals.theme === 'dark' ? 'dark' : 'light'
      const { background, color } = PAGES[theme]
      document.documentElement.dataset.cgTheme = theme
      return (
        <div style={{ background, color, colorScheme: theme, font: '14px/1.45 system-ui, sans-serif' }}>
          {/* A story sets `stylesheet: false` to do without it. */}
          {parameters.stylesheet !== false && <style>{HOST_STYLES + styles}</style>}
          {viewMode === 'story' && <style>{`body { margin: 0; background: ${background} }`}</style>}
          <div
            className="example"
            style={{ maxWidth: viewMode === 'docs' ? 'none' : (parameters.width ?? 640), padding: 16 }}
          >
            <Restartable>
              <Story />
            </Restartable>
          </div>
        </div>
      )
    },
  ],
}

export default preview
