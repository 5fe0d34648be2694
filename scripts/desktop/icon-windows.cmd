@echo off
rem Puts the Tetris icon on the desktop. It opens the tetris.html beside this file.
setlocal DisableDelayedExpansion

rem PowerShell reads the folder from the environment, so no character in its name needs quoting.
set "TETRIS_FOLDER=%~dp0"
if not exist "%~dp0tetris.html" (
  echo tetris.html fehlt. Bitte entpacke zuerst den ganzen Ordner.
  echo tetris.html is missing. Please unpack the whole folder first.
  pause
  exit /b 1
)

powershell -NoProfile -Command ^
  "$ErrorActionPreference = 'Stop';" ^
  "$place = Join-Path ([Environment]::GetFolderPath('Desktop')) 'Tetris.lnk';" ^
  "$link = (New-Object -ComObject WScript.Shell).CreateShortcut($place);" ^
  "$link.TargetPath = $env:TETRIS_FOLDER + 'tetris.html';" ^
  "$link.IconLocation = $env:TETRIS_FOLDER + 'tetris.ico,0';" ^
  "$link.Save()"

if errorlevel 1 (
  echo Das hat nicht geklappt. In README.txt steht, wie es von Hand geht.
  echo That did not work. README.txt says how to do it by hand.
) else (
  echo Fertig / Done
)
pause
