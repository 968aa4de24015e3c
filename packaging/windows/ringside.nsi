; NSIS 3. It installs for one user, and so needs no administrator. `build` gives VERSION, FILES and OUT.
Unicode true
; The program is 64-bit. Where NSIS can, so is the installer, which then also runs under a Wine without 32-bit support.
!if /FileExists "${NSISDIR}/Stubs/zlib-amd64-unicode"
  Target amd64-unicode
!endif
Name "Ringside ${VERSION}"
OutFile "${OUT}"
Icon "${FILES}/ringside.ico"
InstallDir "$LOCALAPPDATA\Programs\Ringside"
RequestExecutionLevel user
Page instfiles
UninstPage uninstConfirm
UninstPage instfiles

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Ringside"

Section
  ; The folder is fixed, so that removing it can never take a user's files along.
  SetOutPath "$INSTDIR"
  File /r "${FILES}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Ringside.lnk" "$INSTDIR\ringside.exe" "" "$INSTDIR\ringside.ico"
  WriteRegStr HKCU "Software\Classes\.ringside" "" "Ringside.League"
  WriteRegStr HKCU "Software\Classes\Ringside.League\DefaultIcon" "" "$INSTDIR\ringside.ico"
  WriteRegStr HKCU "Software\Classes\Ringside.League\shell\open\command" "" '"$INSTDIR\ringside.exe" open "%1"'
  WriteRegStr HKCU "${ENTRY}" DisplayName "Ringside"
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\ringside.ico"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
SectionEnd

; The data folder stays.
Section Uninstall
  Delete "$SMPROGRAMS\Ringside.lnk"
  DeleteRegKey HKCU "Software\Classes\.ringside"
  DeleteRegKey HKCU "Software\Classes\Ringside.League"
  DeleteRegKey HKCU "${ENTRY}"
  RMDir /r "$LOCALAPPDATA\Programs\Ringside"
SectionEnd
