export * from '../disk/text-file'
