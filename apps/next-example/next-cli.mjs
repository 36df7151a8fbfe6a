// Runs Next with its telemetry off, on any platform.
process.env.NEXT_TELEMETRY_DISABLED = '1'
await import('next/dist/bin/next')
