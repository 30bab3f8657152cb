@echo off
rem Starts the npuzzle jar. JAVA_HOME chooses the JVM, and JAVA_OPTS adds to its options.
setlocal
set "jar=%~dp0..\lib\npuzzle.jar"
rem In a checkout, the jar is where the script at its top has built it.
if not exist "%jar%" set "jar=%~dp0..\..\..\target\launcher\npuzzle.jar"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
set "options=-XX:+DisplayVMOutputToStderr -XX:+SuppressFatalErrorMessage -XX:MaxRAMPercentage=50"

rem The heap must hold what --max-memory allows, and leave the collector room. The program judges the amount's form.
set "amount="
:scan
if "%~1"=="" goto scanned
if "%~1"=="--max-memory" set "amount=%~2"
shift
goto scan
:scanned
if not defined amount goto start
set "megabytes=0"
for /f "delims=.kKmMgGtTiIbB" %%n in ("%amount%") do set "whole=%%n"
rem The shell counts in 32 bits, so an amount in bytes loses its last six digits first.
if "%whole%"=="%amount%" set "whole=%whole:~0,-6%"
set /a "megabytes=whole" 2>nul
if not "%amount%"=="%amount:.=%" set /a "megabytes+=1"
set "scale=*1"
if not "%amount%"=="%amount:k=%" set "scale=/1024"
if not "%amount%"=="%amount:g=%" set "scale=*1024"
if not "%amount%"=="%amount:t=%" set "scale=*1048576"
set /a "megabytes=megabytes%scale%"
if %megabytes% gtr 1048576 set "megabytes=1048576"
set /a "megabytes=megabytes*14/10+128"
set "options=%options% -Xmx%megabytes%m"

:start
rem A JVM that cannot start or that dies exits 1, so the program says "unsolvable" by another code.
"%java%" %options% %JAVA_OPTS% -Dnpuzzle.no=101 -jar "%jar%" %*
set "status=%errorlevel%"
rem The shell gives 9009 for a missing program, and 3 for a missing folder, which is also npuzzle's code for a limit.
if "%status%"=="9009" goto failed
if defined JAVA_HOME if not exist "%java%.exe" goto failed
if "%status%"=="101" exit /b 1
if not "%status%"=="1" exit /b %status%

:failed
echo npuzzle: cannot start Java, or it died; npuzzle needs version 17 or later, on the PATH or in JAVA_HOME 1>&2
exit /b 4
