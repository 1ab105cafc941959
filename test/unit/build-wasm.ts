export { ensureWasm as setup } from '../../scripts/build/wasm'
