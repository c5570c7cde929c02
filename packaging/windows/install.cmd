@echo off
rem Opens .qtsoftmax files with the program in this folder, for this user. Run it again after moving the folder.
rem Usage: install.cmd [--remove]
setlocal
set "classes=HKCU\Software\Classes"
set "program=%~dp0qtsoftmax.exe"

if "%~1"=="--remove" (
    reg delete "%classes%\.qtsoftmax" /f
    reg delete "%classes%\qtsoftmax.experiment" /f
    exit /b
)
reg add "%classes%\.qtsoftmax" /ve /d qtsoftmax.experiment /f || exit /b
reg add "%classes%\qtsoftmax.experiment" /ve /d "qtsoftmax experiment" /f || exit /b
reg add "%classes%\qtsoftmax.experiment\DefaultIcon" /ve /d "%program%,0" /f || exit /b
reg add "%classes%\qtsoftmax.experiment\shell\open\command" /ve /d "\"%program%\" \"%%1\"" /f
