@echo off
rem Runs npuzzle from a checkout, and builds it first if the sources are newer than the jar.
setlocal
set "root=%~dp0"
set "built=%root%target\launcher"
set "jar=%built%\npuzzle.jar"

rem Each build keeps a copy of its sources, and xcopy lists the files that are newer than their copies.
if not exist "%jar%" goto build
xcopy "%root%src\main" "%built%\sources\" /s /d /l /y >"%built%\newer" 2>nul
xcopy "%root%pom.xml" "%built%\sources\" /d /l /y >>"%built%\newer" 2>nul
"%SystemRoot%\System32\find.exe" "main" <"%built%\newer" >nul
if not errorlevel 1 goto build
"%SystemRoot%\System32\find.exe" "pom.xml" <"%built%\newer" >nul
if errorlevel 1 goto run

:build
echo npuzzle: building, which is needed once after each change 1>&2
set "work=%built%\work-%random%"
mkdir "%work%\sources"
xcopy "%root%src\main" "%work%\sources\" /s /q /y >nul
xcopy "%root%pom.xml" "%work%\sources\" /q /y >nul
pushd "%root%"
call "%root%mvnw.cmd" -B -q -Dlauncher -Dmaven.test.skip "-Doutput.directory=%work%" package <nul >"%work%\log" 2>&1
popd
if not exist "%work%\npuzzle.jar" goto failed
copy /y "%work%\npuzzle.jar" "%jar%" >nul
if errorlevel 1 goto failed
xcopy "%work%\sources" "%built%\sources\" /s /q /y >nul
echo.>"%built%\sources-read"
rmdir /s /q "%work%"

:run
rem Without "call", that script takes over and gives the exit code.
"%root%src\dist\bin\npuzzle.cmd" %*
exit /b %errorlevel%

:failed
type "%work%\log" 1>&2
rmdir /s /q "%work%"
echo npuzzle: the build failed; it needs a JDK 17 or later, the network on first use, and no other npuzzle running 1>&2
exit /b 4
