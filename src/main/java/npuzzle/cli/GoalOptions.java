package npuzzle.cli;

import java.nio.charset.StandardCharsets;
import npuzzle.board.Board;
import npuzzle.board.Size;
import npuzzle.input.CellRules;
import npuzzle.input.Goals;
import npuzzle.input.InputFormat;
import npuzzle.input.Lookahead;
import npuzzle.input.ReadOptions;
import npuzzle.input.Task;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A size and a goal, for the commands that read no start. */
final class GoalOptions {
    @Option(names = "--size", paramLabel = "WxH", order = 1, description = "Columns by rows; 4 is 4x4.")
    @Nullable
    Size size;

    @Option(
            names = "--goal",
            paramLabel = "G",
            order = 2,
            description = "standard (default), blank-first, spiral, a board or a file.")
    @Nullable
    String goal;

    /** A goal that may be partial, as a task that leads there from the standard board. */
    Task.Valid task(Size usual, Messages err) {
        ReadOptions options = new ReadOptions(
                size,
                InputFormat.AUTO,
                StandardCharsets.UTF_8,
                Lookahead.PATIENT,
                false,
                new CellRules(true, false, null),
                err::note);
        return Goals.parse(goal, options).fromStandard(size != null ? size : usual);
    }

    /** A goal that is given as a board brings its own size. */
    Board board(Size usual, Messages err) {
        return Goals.parse(goal, ReadOptions.of(size, err::note)).of(size != null ? size : usual);
    }
}
