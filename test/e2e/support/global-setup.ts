export { ensureApp as default } from '../../../scripts/setup/stage'
