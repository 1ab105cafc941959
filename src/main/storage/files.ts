export * from '../disk/files'
