import type { NextConfig } from 'next'

// Otherwise `next dev` writes an AGENTS.md into the project.
export default { agentRules: false, experimental: { agentUpgrade: false } } satisfies NextConfig
