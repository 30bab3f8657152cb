package npuzzle.cli;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Random;
import npuzzle.board.Board;
import npuzzle.board.Goal;
import npuzzle.board.RandomBoards;
import npuzzle.board.Size;
import npuzzle.cli.terminal.Messages;
import npuzzle.cli.terminal.Output;
import npuzzle.cli.terminal.Terminal;

/** Runs the everyday commands so that the launcher can archive the classes that they load. */
public final class WarmUp {
    private static final String SMALL = "867254301";
    private static final String MEDIUM = "fe169b4c0a73d852";

    private WarmUp() {}

    public static void main(String[] args) {
        for (String format : List.of("text", "json", "csv")) {
            run("solve", "--no-cache", "--format", format);
            run("batch", "--no-cache", "--format", format);
        }
        run("solve", MEDIUM, "--time-limit", "10s", "--no-cache");
        run("solve", MEDIUM, "-a", "beam", "--max-nodes", "1000000", "--no-cache");
        Board large = RandomBoards.solvable(Goal.STANDARD.board(new Size(10, 10)), new Random(1));
        run(
                "solve",
                large.toString(),
                "--time-limit",
                "10s",
                "--max-nodes",
                "100000",
                "--format",
                "moves",
                "--no-cache");
        run("solve", "123456708", "-a", "bfs");
        run("check", SMALL);
        run("generate");
        run("--help");
        // The last run is a real one, with the process's own streams and exit.
        System.setProperty("npuzzle.terminals", "");
        Main.main(new String[] {SMALL, "--format", "moves"});
    }

    private static void run(String... args) {
        InputStream in = new ByteArrayInputStream(SMALL.getBytes(StandardCharsets.UTF_8));
        Messages err =
                new Messages(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8), false);
        Main.run(
                List.of(args),
                new Terminal(in, new Output(OutputStream.nullOutputStream(), null), err, false, false, Map.of()));
    }
}
