import { grouped } from './count.js'

/** The words of ToolResult. */
export const resultStrings = {
  noResult: 'The tool returned nothing.',
  emptyText: 'empty text',
  resultError: 'Error',
  copy: 'Copy',
  copied: 'Copied',
  copyFailed: 'Could not copy',
  resultImage: 'Image returned by the tool',
  resultAudio: 'Audio returned by the tool',
  imageFailed: 'The image could not be shown.',
  loadImage: (host: string): string => `Load image from ${host}`,
  download: 'Download',
  showMoreParts: (remaining: number): string => `Show more (${grouped(remaining)} left)`,
}
