# Goes before electron-builder's portable.nsi. With a splash, that script has NSIS's "Installing"
# window, and may hide it before it has been shown. It then stays for as long as the game runs.
Page instfiles "" moveOffScreen

Function moveOffScreen
  # 0x15 keeps its size, order and focus.
  System::Call 'user32::SetWindowPos(p $HWNDPARENT, p 0, i -30000, i -30000, i 0, i 0, i 0x15)'
FunctionEnd

Section "wait until it can be hidden"
  IfSilent done
  StrCpy $1 0
  again:
    System::Call 'user32::IsWindowVisible(p $HWNDPARENT) i .r0'
    StrCmp $0 0 0 done
    Sleep 5
    IntOp $1 $1 + 1
    IntCmp $1 200 done again
  done:
SectionEnd
