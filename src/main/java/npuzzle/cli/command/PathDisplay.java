package npuzzle.cli.command;

import static npuzzle.cli.options.Options.*;

import java.io.IOException;
import java.util.Objects;
import npuzzle.board.Moves;
import npuzzle.board.Notation;
import npuzzle.board.Problem;
import npuzzle.board.Size;
import npuzzle.cli.terminal.Animation;
import npuzzle.cli.terminal.Follower;
import npuzzle.cli.terminal.Signals;
import npuzzle.cli.terminal.Terminal;
import npuzzle.feedback.Limit;
import npuzzle.notation.MoveFormat;
import npuzzle.output.Text;
import npuzzle.output.path.Walkthrough;
import npuzzle.output.report.Answer;
import npuzzle.output.report.Summary;
import npuzzle.solver.SearchResult;

/** Shows a person the boards of one path: listed, animated, or one for each key. */
record PathDisplay(Invocation call) {
    private static final int MAX_CELLS_WITH_STEPS = 25;

    void requireTerminal() {
        Command.require(
                !call.has(ANIMATE) || call.terminal().watched(),
                "--animate needs a terminal; --format svg makes a picture");
        Command.require(
                !call.has(FOLLOW) || call.terminal().interactive(),
                "--follow needs a terminal on stdin and stderr that can redraw; give the board or its file as an"
                        + " argument, or print the path with --steps");
    }

    void requireRoomFor(Problem problem) {
        Size size = problem.size();
        Command.require(
                !call.has(ANIMATE)
                        || !problem.solvable()
                        || Math.max(size.width(), size.height()) <= Animation.MAX_SIDE,
                "--animate takes sides of up to " + Animation.MAX_SIDE + "; try --steps");
    }

    /** The boards, if there is a path, and then the summary under its first lines. */
    void show(Answer answer, String first) throws IOException {
        SearchResult result = Objects.requireNonNull(answer.result());
        MoveFormat format = call.answerReport().moves(answer.notation());
        String summary = first + Summary.of(answer, format);
        if (result.moves().isPresent()) {
            Moves path = result.moves().get();
            Walkthrough walkthrough = new Walkthrough(
                    result.problem(), path, answer.notation(), call.terminal().colour());
            boolean interrupted = result.stopped().orElse(null) == Limit.INTERRUPT;
            boolean few = result.problem().size().cells() <= MAX_CELLS_WITH_STEPS && !MoveFormat.isLong(path);
            if (call.has(ANIMATE) && !interrupted) {
                Animation.play(walkthrough, call.out());
            } else if (!interrupted && followed(walkthrough, summary)) {
                // The steps have said where each tile slides, so the letters do too.
                Notation notation = call.find(NOTATION).orElse(Notation.TILE);
                summary = first + Summary.of(answer, new MoveFormat(notation, format.compact(), format.brief()))
                        + "notation  " + notation + ": each letter says where the " + notation + " goes\n";
            } else if (call.find(STEPS).orElse(few)) {
                walkthrough
                        .steps()
                        .takeWhile(step -> few || !Signals.came())
                        .forEach(step -> call.out().print(walkthrough.text(step)));
            }
        }
        call.out().say(summary);
    }

    /**
     * Someone who was asked for the boards is led along a path that would scroll away, even without {@code --follow}.
     */
    private boolean followed(Walkthrough walkthrough, String summary) throws IOException {
        Terminal terminal = call.terminal();
        boolean asked = !call.has(INPUTS)
                && terminal.interactive()
                && terminal.watched()
                && !call.has(TRACE)
                && call.find(STEPS).isEmpty();
        if (!(call.has(FOLLOW) || asked) || walkthrough.length() == 0) {
            return false;
        }
        call.out().flush();
        try (Follower follower = new Follower(walkthrough)) {
            boolean wanted = follower.isPossible()
                    && (call.has(FOLLOW)
                            || walkthrough.lines()
                                            + Text.wrapped(summary).lines().count()
                                    >= follower.rows());
            if (wanted) {
                follower.follow(terminal.in());
            }
            return wanted;
        }
    }
}
