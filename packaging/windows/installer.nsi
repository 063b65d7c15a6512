; The installer, for one user and with no administrator. installer.py runs it, and defines
; TARGET, VERSION, PUBLISHER, BUNDLE, ICON, ART, SETUP, and FILES with its two macros.

Target ${TARGET}
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh
!include "${FILES}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Cybersheet"
!define CLASSES "Software\Classes"
!define SHEET "Cybersheet.Sheet"
!define APP "$INSTDIR\cybersheet.exe"
!define SHORTCUT "$SMPROGRAMS\Cybersheet.lnk"
!define GAVE_UP 2 ; the exit code

Name Cybersheet
OutFile "${SETUP}"
BrandingText "Cybersheet ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Cybersheet"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey CompanyName "${PUBLISHER}"
VIAddVersionKey ProductName Cybersheet
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "Cybersheet Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ART}\side.bmp"
!define MUI_HEADERIMAGE
!define MUI_HEADERIMAGE_RIGHT
!define MUI_HEADERIMAGE_BITMAP "${ART}\header.bmp"
!define MUI_WELCOMEPAGE_TEXT "This installs Cybersheet ${VERSION} for you alone, in:$\n$\n\
    $INSTDIR$\n$\nIt replaces any other version. Your sheets, library and settings are kept."
!define MUI_FINISHPAGE_RUN "${APP}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes Cybersheet. Your sheets, library and settings are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro GiveUp
    SetErrorLevel ${GAVE_UP}
    Quit
!macroend

; A running program cannot be opened for writing. It is never ended: it may hold unsaved work.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
            "Cybersheet is running. Close it, and then choose Retry." /SD IDCANCEL IDCANCEL`
            !insertmacro GiveUp
        ${EndIf}
    ${Loop}
!macroend

!macro WaitUntilUnused folder
    !insertmacro WaitUntilClosed "${folder}\cybersheet.exe"
    !insertmacro WaitUntilClosed "${folder}\cybersheet-cli.exe"
!macroend

!macro OfferFor suffix
    WriteRegStr HKCU "${CLASSES}\${suffix}\OpenWithProgids" "${SHEET}" ""
!macroend

!macro WithdrawFrom suffix
    DeleteRegValue HKCU "${CLASSES}\${suffix}\OpenWithProgids" "${SHEET}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${suffix}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${suffix}"
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
    ${OrIfNot} ${RunningX64}
        MessageBox MB_ICONSTOP "Cybersheet needs the 64-bit Windows 10 or later." /SD IDOK
        !insertmacro GiveUp
    ${EndIf}
FunctionEnd

; Only its own uninstaller knows which files another version has.
Section "Remove the installed version"
    !insertmacro WaitUntilUnused $INSTDIR
    ReadRegStr $1 HKCU "${ENTRY}" InstallLocation
    ${If} $1 != ""
    ${AndIf} ${FileExists} "$1\uninstall.exe"
        !insertmacro WaitUntilUnused $1
        ; With _?= it runs where it is, and so can be waited for, but cannot delete itself.
        ClearErrors
        ExecWait '"$1\uninstall.exe" /S _?=$1'
        ${If} ${Errors}
            MessageBox MB_ICONSTOP "The version in $1 could not be removed." /SD IDOK
            !insertmacro GiveUp
        ${EndIf}
        Delete "$1\uninstall.exe"
        RMDir $1
    ${EndIf}
SectionEnd

; Before the files, so that an install that is cut short can be removed.
Section "Apps & features"
    SetOutPath $INSTDIR
    WriteUninstaller "$INSTDIR\uninstall.exe"
    WriteRegStr HKCU "${ENTRY}" DisplayName Cybersheet
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" Publisher "${PUBLISHER}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${APP}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Files FILES_SECTION
    File /r "${BUNDLE}\*"
    ; Or a player could save over one, and lose that work to the uninstaller.
    !insertmacro ProtectSamples
    SectionGetSize ${FILES_SECTION} $0
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section "Start menu and Open with"
    SetOutPath $PROFILE ; where the app starts, and not in a folder that an upgrade removes
    CreateShortcut "${SHORTCUT}" "${APP}"
    WriteRegStr HKCU "${CLASSES}\${SHEET}" "" "Cybersheet character or squad"
    ; Despite its name, this stops Windows from making the app a default by itself.
    WriteRegNone HKCU "${CLASSES}\${SHEET}" AllowSilentDefaultTakeOver
    WriteRegStr HKCU "${CLASSES}\${SHEET}\DefaultIcon" "" "${APP},0"
    WriteRegStr HKCU "${CLASSES}\${SHEET}\shell\open\command" "" '"${APP}" "%1"'
    !insertmacro OfferFor .json
    !insertmacro OfferFor .pdf
    !insertmacro TellExplorer
SectionEnd

Section Uninstall
    !insertmacro WaitUntilUnused $INSTDIR
    !insertmacro WithdrawFrom .json
    !insertmacro WithdrawFrom .pdf
    DeleteRegKey HKCU "${CLASSES}\${SHEET}"
    !insertmacro TellExplorer
    Delete "${SHORTCUT}"
    !insertmacro RemoveFiles
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
