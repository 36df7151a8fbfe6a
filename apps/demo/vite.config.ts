import react from '@vitejs/plugin-react'
import { defaultClientConditions, defaultServerConditions, defineConfig } from 'vite'

// Reads the workspace's packages from their source, so nothing needs building. An app that installs them needs no condition.
const SOURCE = '@callgate/source'

const { CI, DISPLAY, WAYLAND_DISPLAY } = process.env
const hasDesktop = !CI && (process.platform !== 'linux' || !!(DISPLAY || WAYLAND_DISPLAY))

export default defineConfig({
  plugins: [react()],
  resolve: { conditions: [SOURCE, ...defaultClientConditions] },
  ssr: { resolve: { conditions: [SOURCE, ...defaultServerConditions] } },
  server: { host: '127.0.0.1', port: Number(process.env.PORT || 5173), open: hasDesktop },
})
