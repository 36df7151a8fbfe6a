import { figure } from '../support/report.js'

const [LABEL_WIDTH, PANEL_WIDTH, BAR_WIDTH, ROW_HEIGHT, TOP] = [230, 280, 215, 26, 62]

const text = (x, y, content, attributes = '') => `<text x="${x}" y="${y}" ${attributes}>${content}</text>`

function panel({ title, values }, index) {
  const x = LABEL_WIDTH + index * PANEL_WIDTH
  const longest = Math.max(...values)
  const bars = values.map((value, row) => {
    const y = TOP + row * ROW_HEIGHT
    const width = Math.max(1, Math.round((value / longest) * BAR_WIDTH))
    const bar = `<rect x="${x}" y="${y}" width="${width}" height="18" rx="2" fill="${row ? '#9aa4b2' : '#2563eb'}"/>`
    return bar + text(x + width + 6, y + 14, figure(value))
  })
  return [text(x, TOP - 10, title, 'font-weight="600"'), ...bars].join('\n')
}

/** Bars from zero, a panel for each input. The first row stands out. */
export function barChart({ title, labels, panels }) {
  const width = LABEL_WIDTH + panels.length * PANEL_WIDTH
  const height = TOP + labels.length * ROW_HEIGHT + 10
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="system-ui, sans-serif" font-size="13" fill="#1f2933">
<title>${title}</title>
<rect width="${width}" height="${height}" rx="6" fill="#fff"/>
${text(16, 26, title, 'font-size="15" font-weight="600"')}
${labels.map((label, row) => text(LABEL_WIDTH - 10, TOP + row * ROW_HEIGHT + 14, label, 'text-anchor="end"')).join('\n')}
${panels.map(panel).join('\n')}
</svg>
`
}
