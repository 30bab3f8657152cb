package npuzzle.cli;

import java.io.IOException;
import npuzzle.board.Size;
import npuzzle.output.Answer;
import npuzzle.output.Format;
import npuzzle.output.PathCursor;
import npuzzle.output.PathStep;
import npuzzle.output.Spelling;
import npuzzle.output.Walkthrough;
import npuzzle.solver.Result;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a person is shown a path's boards. */
final class PathOptions {
    private static final int MAX_CELLS_WITH_STEPS = 25;

    @Option(
            names = "--steps",
            negatable = true,
            order = Usage.OUTPUT + 3,
            description = "Show each board. Default: up to 25 cells and 1000 moves.")
    @Nullable
    Boolean steps;

    @Option(names = "--animate", order = Usage.OUTPUT + 5, description = "Play the path in the terminal.")
    boolean animate;

    @Option(
            names = "--follow",
            order = Usage.OUTPUT + 6,
            description = "Show one step a key, to solve a real puzzle by hand.")
    boolean follow;

    void requireSense(Format format, Terminal terminal) {
        Job.require(
                !animate || (format == Format.TEXT && terminal.watched()),
                "--animate needs text on a terminal; --format svg makes a picture");
        Job.require(!(follow && animate), "choose one of --follow and --animate");
        Job.require(!follow || format == Format.TEXT, "--follow needs --format text");
        Job.require(
                !follow || Follower.worksAt(terminal),
                "--follow needs a terminal on stdin and stderr that can redraw; give the board or its file as an"
                        + " argument, or print the path with --steps");
    }

    void requireRoomFor(Size size) {
        Job.require(
                !animate || Math.max(size.width(), size.height()) <= Animation.MAX_SIDE,
                "--animate takes sides of up to " + Animation.MAX_SIDE + "; try --steps");
    }

    /** Someone who was asked for the boards is led along a path that would scroll away. */
    void show(Answer answer, boolean asked, Walkthrough walkthrough, Terminal terminal) throws IOException {
        if (!(answer.result() instanceof Result.Solved solved)) {
            return;
        }
        boolean interrupted = answer.stopped() == Result.Limit.INTERRUPT;
        if (animate && !interrupted) {
            Animation.play(solved, answer.rules(), walkthrough, terminal.out());
            return;
        }
        boolean unsaid = asked && steps == null && terminal.watched() && Follower.worksAt(terminal);
        if ((follow || unsaid) && solved.moves().length() > 0 && !interrupted) {
            terminal.out().flush();
            try (Follower follower = new Follower(new PathCursor(solved, answer.rules()), walkthrough)) {
                if (follow || walkthrough.lines(answer) >= follower.rows()) {
                    follower.follow(terminal.in());
                    return;
                }
            }
        }
        boolean few = solved.puzzle().size().cells() <= MAX_CELLS_WITH_STEPS && !Spelling.isLong(solved.moves());
        if (steps != null ? steps : few) {
            PathStep.along(solved, answer.rules(), 1)
                    .takeWhile(step -> few || !Signals.came())
                    .forEach(step -> terminal.out().print(walkthrough.step(step)));
        }
    }
}
