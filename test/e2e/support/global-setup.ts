export { setStage as default } from '../../../scripts/setup/stage'
