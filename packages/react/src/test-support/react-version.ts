export { version as reactVersion } from 'react'
