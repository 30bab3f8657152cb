package npuzzle.process;

import java.nio.file.Path;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A person who presses Tab in Bash, where a function in npuzzle's place shows the words that it gets. */
@DisabledOnOs(OS.WINDOWS)
class CompletionIT {
    @ParameterizedTest
    @CsvSource({
        "ba, batch",
        "--heur, --heuristic",
        "batch --pai, batch --pairs",
        "tables bu, tables build",
        "-f sv, -f svg",
        "solve --format m, solve --format moves",
        "batch --input-format a, batch --input-format auto",
        "compare --plot e, compare --plot expanded",
        "solve --metric m, solve --metric multi",
        "puz, puzzles/hard.txt",
        "batch --optimal puz, batch --optimal puzzles/hard.txt",
        "check --goal puz, check --goal puzzles/hard.txt",
        "solve --tree puz, solve --tree puzzles/hard.txt",
        "verify my, verify my answers.csv"
    })
    void tabCompletesTheWord(String typed, String completed, @TempDir Path folder) throws Exception {
        Shell shell = new Shell(folder);
        shell.output("""
            mkdir puzzles && touch puzzles/hard.txt 'my answers.csv' && cat > bashrc <<'END'
            . "$NPUZZLE_HOME/share/bash-completion/completions/npuzzle"
            npuzzle() { echo "got $*."; }
            PS1='ready '
            END
            """);
        try (Pty person = shell.atTerminal("HISTFILE= INPUTRC=/dev/null bash --rcfile bashrc")) {
            person.await("ready ").type("npuzzle " + typed + (typed.endsWith("puz") ? "\t\t" : "\t") + Pty.ENTER);
            person.await("got " + completed + ".");
        }
    }
}
