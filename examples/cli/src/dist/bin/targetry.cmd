@echo off
rem Runs the targetry command. JAVA_HOME chooses the Java runtime; TARGETRY_OPTS adds options for it.
setlocal
set "root=%~dp0.."
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
set main=-jar "%root%\lib\targetry-cli.jar"
if exist "%root%\bin\java.exe" set "java=%root%\bin\java"
if exist "%root%\bin\java.exe" set main=-m dev.targetry.cli/dev.targetry.cli.Main
"%java%" "@%root%\lib\jvm.options" %TARGETRY_OPTS% %main% %*
exit /b %ERRORLEVEL%
