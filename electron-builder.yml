appId: app.pinwise.game
copyright: The Pinwise authors
directories:
  output: dist
  buildResources: resources
icon: resources/icon.png

files:
  - out/{main,preload,renderer,manual}/**
  - resources/icon-small.png
  - wordlists/*/{*.json,NOTICE}
  - LICENSE
electronLanguages: [en, de, fr, es, it, nl]
publish: null

# For macOS and the AppImage's desktop entry. On Windows only an installer could register it.
fileAssociations:
  - ext: pinwise
    name: Pinwise
    description: Pinwise hand-out or results
    mimeType: application/x-pinwise
    role: Viewer

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Setting fuses breaks Electron's own signature, without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

toolsets:
  # This runtime is static: it needs no libfuse2, which recent systems lack.
  appimage: 1.0.3
  # The portable .exe's useZip with unpackDirName works only with this, the old NSIS toolset.
  nsis: 0.0.0

linux:
  target: AppImage
  artifactName: Pinwise-${version}-${arch}.${ext}
  category: Game;LogicGame
  syncDesktopName: true
  desktop:
    entry:
      Keywords: puzzle;words;code;pins;
  extraFiles:
    - from: resources/linux/AppRun
      to: AppRun

win:
  # With useZip, electron-builder packs no app into an arm64-only file. Windows on Arm runs this one.
  target:
    - { target: portable, arch: x64 }
    - { target: zip, arch: x64 }
  artifactName: Pinwise-${version}-${arch}.${ext}
  extraFiles:
    - from: out/manual
      to: Manual
portable:
  artifactName: Pinwise-${version}-${arch}.${ext}
  splashImage: resources/windows/splash.bmp
  # Zip unpacks faster than 7z, and the program is unpacked at every start.
  useZip: true
  # A folder of its own for each start, so that one ending does not delete another's files.
  unpackDirName: true

mac:
  target: dmg
  # Electron 44 and later need it.
  minimumSystemVersion: '13.0'
  artifactName: Pinwise-${version}-${arch}.${ext}
  category: public.app-category.puzzle-games
  # Signed ad hoc, which Apple silicon demands. The hardened runtime needs a real certificate.
  identity: '-'
  hardenedRuntime: false
dmg:
  writeUpdateInfo: false
