@echo off
rem Starts the npuzzle jar. JAVA_HOME chooses the JVM, and JAVA_OPTS adds to its options.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" -XX:+DisplayVMOutputToStderr -XX:MaxRAMPercentage=50 %JAVA_OPTS% -jar "%~dp0..\lib\npuzzle.jar" %*
if %errorlevel% neq 1 exit /b %errorlevel%
rem A JVM that cannot start exits 1 too, which would mean "unsolvable".
"%java%" --dry-run -XX:MaxRAMPercentage=50 %JAVA_OPTS% -jar "%~dp0..\lib\npuzzle.jar" >nul 2>&1 || exit /b 4
exit /b 1
