import { nativeTheme, screen, type BrowserWindow, type Rectangle, type Size } from 'electron'
import { SMALLEST_WINDOW, type Settings } from '../../core/settings'
import { areaFor, fitInto, zoomed, type Placement } from './placement'

const FELT = { light: '#1f6b4f', dark: '#10241e', contrast: '#000000' }
const SETTLE_MS = 500
/** On Linux a window's bounds leave out its title bar, whose height Electron does not tell. */
const TITLE_BAR = process.platform === 'linux' ? 38 : 0

type Look = Pick<Settings, 'theme' | 'zoom'>

/** What surrounds the page: the window's place, smallest size, zoom and background. */
export class Frame {
  private look: Look = { theme: 'system', zoom: 1 }
  private moved: NodeJS.Timeout | undefined

  constructor(
    private readonly window: BrowserWindow,
    private readonly remember: (placement: Placement) => Promise<void>,
  ) {}

  /** The background is the table's felt from the first moment, so nothing flashes. */
  show(placement: Placement | undefined): void {
    const { window } = this
    // A page arrives with the zoom that Chromium remembers for it.
    const zoom = (): void => window.webContents.setZoomFactor(this.look.zoom)
    window.webContents.on('did-navigate', zoom)
    zoom()
    this.place(placement)
    if (placement?.maximized) window.maximize()
    window.show()

    const onMove = (): void => {
      clearTimeout(this.moved)
      this.moved = setTimeout(() => void this.settle(), SETTLE_MS)
    }
    window.on('move', onMove).on('resize', onMove).on('maximize', onMove).on('unmaximize', onMove)
    nativeTheme.on('updated', () => this.paint())
    screen.on('display-removed', () => this.keepOnScreen())
  }

  setLook({ theme, zoom }: Look): void {
    const before = this.look
    this.look = { theme, zoom }
    if (theme !== before.theme) nativeTheme.themeSource = theme === 'contrast' ? 'dark' : theme
    this.paint()
    if (zoom === before.zoom) return
    this.window.webContents.setZoomFactor(zoom)
    const bounds = this.window.getBounds()
    this.place(zoomed(bounds, this.areaOf(bounds), before.zoom, zoom))
  }

  /** Remembers the place now, if it has changed. */
  async settle(): Promise<void> {
    if (!this.moved || this.window.isDestroyed()) return
    clearTimeout(this.moved)
    this.moved = undefined
    await this.remember({ ...this.window.getNormalBounds(), maximized: this.window.isMaximized() })
  }

  private paint(): void {
    if (this.window.isDestroyed()) return
    const { theme } = this.look
    const contrast =
      theme === 'contrast' || (theme === 'system' && nativeTheme.shouldUseHighContrastColors)
    const shade = nativeTheme.shouldUseDarkColors ? 'dark' : 'light'
    this.window.setBackgroundColor(FELT[contrast ? 'contrast' : shade])
  }

  private keepOnScreen(): void {
    if (!this.window.isDestroyed()) this.place(this.window.getBounds())
  }

  private place(wanted: Rectangle | undefined): void {
    const { window } = this
    const area = this.areaOf(wanted)
    const smallest = this.smallest(area)
    window.setMinimumSize(smallest.width, smallest.height)
    if (window.isMaximized() || window.isFullScreen()) return
    window.setBounds(fitInto(area, wanted, smallest))
  }

  private areaOf(wanted: Rectangle | undefined): Rectangle {
    const others = screen.getAllDisplays().map(({ workArea }) => workArea)
    const area = areaFor(wanted, [screen.getPrimaryDisplay().workArea, ...others])
    return { ...area, y: area.y + TITLE_BAR, height: area.height - TITLE_BAR }
  }

  private smallest(area: Size): Size {
    const [outer, inner] = [this.window.getBounds(), this.window.getContentBounds()]
    const side = (name: keyof Size): number =>
      Math.min(
        area[name],
        Math.round(SMALLEST_WINDOW[name] * this.look.zoom) + outer[name] - inner[name],
      )
    return { width: side('width'), height: side('height') }
  }
}
