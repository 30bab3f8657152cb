@echo off
rem Starts the npuzzle jar. JAVA_HOME chooses the JVM, and JAVA_OPTS adds to its options.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" -XX:MaxRAMPercentage=50 %JAVA_OPTS% -jar "%~dp0..\lib\npuzzle.jar" %*
exit /b %errorlevel%
