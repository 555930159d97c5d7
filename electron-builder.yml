appId: org.sidewinder.app
directories:
  buildResources: packaging
# Everything is bundled into out/, so no node_modules go in.
files:
  - out
  - '!out/main/cli.js'
extraResources:
  - { from: LICENSE, to: licences/sidewinder.txt }
  - { from: out/main/licences.md, to: licences/main.md }
  - { from: out/renderer/licences.md, to: licences/renderer.md }
  - { from: out/phone/licences.md, to: licences/phone.md }
  - { from: out/renderer/other-licences.md, to: licences/other.md }
npmRebuild: false
publish: null

fileAssociations:
  - ext: sidewinder
    name: Sidewinder campaign
    description: Sidewinder campaign
    mimeType: application/x-sidewinder
    role: Viewer

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Apple silicon will not run a binary whose signature the fuses have broken.
  resetAdHocDarwinSignature: true

win:
  target: nsis
nsis:
  oneClick: false
  # electron-builder registers file associations only in an installation for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true

mac:
  target: { target: dmg, arch: [arm64, x64] }
  # Electron's own floor.
  minimumSystemVersion: '13.0'
  category: public.app-category.board-games
  entitlements: packaging/entitlements.mac.plist
  entitlementsInherit: packaging/entitlements.mac.plist
  extendInfo:
    NSCameraUsageDescription: Sidewinder watches your games table, so that each token follows its miniature. The picture never leaves this computer.

linux:
  target: AppImage
  category: Game;BoardGame
  syncDesktopName: true
appImage:
  # Left unset, the desktop entry would always turn Chromium's sandbox off.
  executableArgs: []
